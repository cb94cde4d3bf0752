from datetime import date

import pytest

from kbqa.language.languages import detect
from kbqa.language.literals import Number, Period
from kbqa.language.numerals import translated_literals, value_of

CHINESE = detect("中文")
DOCTORS = """姓名,科室,性别,年龄,月薪,入职日期
白有为,内科,男,52,21000,2009-03-02
蒋不凡,内科,女,34,15000,2021-07-19
沈一鸣,外科,男,41,26000,2016-11-07
唐三彩,外科,女,29,12000,2023-02-13
韩在田,外科,男,60,30000,2001-09-03
冯春,儿科,女,45,18000,2023-10-23
"""
BIKES = "name,color,price,weight\nSwift X2,red,900,9.5\nMule 3,blue,450,16\nSwift X20,red,1500,8\nOwl,blue,700,11\n"
PREFIXES = "@prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n"
PLACES = """
:a rdfs:label "望江楼"@zh; :建筑高度 "39米"; :始建年代 "1889年"; :所在地区 "锦江南岸"; :设计者 "马长卿" .
:b rdfs:label "望江楼公园"@zh; :占地面积 "188亩"; :所在地区 "城东"; :门票价格 "二十元" .
:c rdfs:label "KX-7型水泵"@zh; :额定功率 "750瓦"; :所在地区 "二号库" .
"""
# So many more properties that only those of the thing named can be looked at.
CROWD = "".join(f':n{n} rdfs:label "杂物{n}"@zh; :所在地区 "某处"; :{chr(0x5800 + n)}号 "无" .\n' for n in range(600))


@pytest.fixture
def doctors(base):
    return base({"医生.csv": DOCTORS}, today="2024-05-20", disable=["embeddings"])


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("谁的年龄最大", "chinese"),
        ("The Name of the Rose的作者是谁", "chinese"),
        ("Who wrote 我的前半生?", "english"),
        ("1984", "english"),
    ],
)
def test_the_words_that_ask_decide_the_language(text, name):
    assert detect(text).name == name


@pytest.mark.parametrize(
    ("numeral", "value"),
    [
        ("十五", 15),
        ("三百零七", 307),
        ("两万五", 25_000),
        ("1.2亿", 120_000_000),
        ("三千万", 30_000_000),
        ("二〇〇八", 2008),
    ],
)
def test_numerals(numeral, value):
    assert value_of(numeral, CHINESE) == value


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("2021年2月", Period(date(2021, 2, 1), date(2021, 2, 28))),
        ("二〇二〇年第三季度", Period(date(2020, 7, 1), date(2020, 9, 30))),
        ("上个月", Period(date(2024, 4, 1), date(2024, 4, 30))),
        ("八十元", Number(80, money=True)),
        ("-5", Number(-5)),
    ],
)
def test_literals(text, meaning):
    assert [each.value for each in translated_literals(text, date(2024, 5, 20), CHINESE)] == [meaning]


@pytest.mark.parametrize(
    ("question", "rows"),
    [
        ("蒋不凡的工资是多少？", [(15000,)]),  # these names hold words for "not", "has", "is", "three" and "in"
        ("白有为在哪个科室", [("内科",)]),
        ("唐三彩多大", [(29,)]),
        ("外科有几名医生？", [(3,)]),
        ("女医生的平均年龄", [(36,)]),
        ("月薪超过两万五的医生有哪些", [("沈一鸣",), ("韩在田",)]),
        ("不在外科的医生有多少", [(3,)]),
        ("去年入职的医生", [("唐三彩",), ("冯春",)]),
        ("内科最年轻的医生是谁", [("蒋不凡",)]),
        ("每个科室的最高月薪是多少", [("内科", 21000), ("外科", 30000), ("儿科", 18000)]),
        ("哪个科室的医生最多", [("外科",)]),
        ("年龄比白有为大的医生", [("韩在田",)]),
    ],
)
def test_tables(doctors, assert_rows, question, rows):
    assert_rows(doctors.ask(question), rows)


@pytest.mark.parametrize(
    "question",
    [
        "冯春的血型是什么",
        "眼科有几名医生",
        "退休的医生有多少",
        "冯春的丈夫的年龄",
        "为什么韩在田的月薪最高",
        "删除年龄最大的医生",
    ],
)
def test_what_the_data_lacks_is_declined(doctors, question):
    assert not doctors.ask(question).answered


def test_the_reason_quotes_the_unknown_words(doctors):
    assert '"退休"' in doctors.ask("退休的医生有多少").reason


def test_a_very_long_question_is_declined(doctors):
    assert not doctors.ask("外科的医生和" * 160).answered


def test_english_columns(base, assert_rows):
    if not CHINESE.encoder():
        pytest.skip("the model is not cached and cannot be downloaded")
    bikes = base({"bicycles.csv": BIKES})
    assert_rows(bikes.ask("swift x2是什么颜色"), [("red",)])
    assert_rows(bikes.ask("红色自行车的平均价格"), [(1200,)])
    assert_rows(bikes.ask("最重的自行车"), [("Mule 3",)])
    assert not bikes.ask("绿色自行车的平均价格").answered


def test_a_graph_with_many_properties(base, assert_rows):
    graph = base({"places.ttl": PREFIXES + PLACES + CROWD}, disable=["embeddings"])
    assert_rows(graph.ask("请问望江楼有多高？"), [("39米",)])
    assert_rows(graph.ask("你知道望江楼是什么时候修建的吗"), [("1889年",)])
    assert_rows(graph.ask("望江楼公园在哪里"), [("城东",)])
    assert_rows(graph.ask("kx7型水泵的功率"), [("750瓦",)])
    for question in (
        "望江楼的门票价格是多少",
        "望江楼公园2010年的占地面积",
        "望江楼的设计者是哪里人",
        "望江楼的设计者有多高",
    ):
        assert not graph.ask(question).answered, question
