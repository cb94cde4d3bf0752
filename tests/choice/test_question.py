import pytest

from kbqa.choice.question import Kind, analyse


@pytest.mark.parametrize(
    ("text", "negative"),
    [
        ("Which of these is not a fruit?", True),
        ("Which animal doesn’t swim?", True),
        ("All of the following are metals except:", True),
        ("Which statement about owls is false?", True),
        ("Owls hunt at night. What are they least likely to eat?", True),
        ("Which of these is a fruit?", False),
        ("Tom did not sleep. What does he need?", False),
        ("What happens if a plant does not get water?", False),
        ("Why does oil not mix with water?", False),
        ("Which city has the least rain?", False),
        ("What is wrong with the pump?", False),
        ("下列关于猫的说法，不正确的是（ ）", True),
        ("下列不属于水果的是", True),
        ("哪一项不是金属？", True),
        ("茶的种类不包括", True),
        ("他不喜欢喝茶。他最常喝的是", False),
        ("雨水分布不均，主要原因是", False),
        ("下列地区气温不断升高的是", False),
    ],
)
def test_negative_stems(text, negative):
    assert analyse(text, ["x", "y"]).negative == negative


def test_the_stem_is_the_last_sentence_made_positive():
    question = analyse("Owls hunt at night. Which do they not eat?", ["mice", "hay"])
    assert (question.scenario, question.stem) == ("Owls hunt at night.", "Which do they eat?")


@pytest.mark.parametrize(
    ("text", "options", "claims"),
    [
        ("哪些是水果？①苹果 ②白菜 ③香蕉", ["①③", "②"], ["苹果", "白菜", "香蕉"]),
        ("属于水果的有 a苹果；b白菜；c香蕉", ["ac", "b"], ["苹果", "白菜", "香蕉"]),
        ("Which are fruit? I. figs II. leeks III. plums", ["I and III", "II only"], ["figs", "leeks", "plums"]),
        ("(1) figs (2) leeks (3) plums. Which are fruit?", ["1 and 3", "2"], ["figs", "leeks", "plums."]),
    ],
)
def test_options_may_name_numbered_statements(text, options, claims):
    question = analyse(text, options)
    assert question.claims == claims
    assert [option.claims for option in question.options] == [(0, 2), (1,)]
    assert "fruit" in question.stem or "水果" in question.stem


def test_numbers_that_label_nothing_are_plain_options():
    assert analyse("What is 1 plus 2?", ["1", "2", "3"]).claims == ["1", "2", "3"]


def test_options_may_speak_of_the_others():
    question = analyse("What floats?", ["cork", "all of the logs", "All of the above.", "none of these"])
    assert [option.kind for option in question.options] == [Kind.PLAIN, Kind.PLAIN, Kind.ALL, Kind.NONE]
    assert question.claims == ["cork", "all of the logs"]


@pytest.mark.parametrize(
    ("text", "options", "phrases"),
    [
        ("What floats?", ["dry cork", "lead", "it is hard to say"], True),
        ("Why does it float?", ["it is light", "the water is salty", "luck"], False),
        ("哪个是水果？", ["苹果", "白菜"], True),
        ("为什么？", ["水位在夜里上涨", "桥被冲毁了"], False),
    ],
)
def test_two_noun_phrases_make_a_question_of_phrases(text, options, phrases):
    assert analyse(text, options).has_phrases == phrases
