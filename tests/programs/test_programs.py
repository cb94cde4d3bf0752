import random
from contextlib import suppress

import pytest

from kbqa import sketch as s
from kbqa.errors import FormError
from kbqa.language.literals import Number, Period, Season
from kbqa.language.units import spellings
from kbqa.learning.examples import run
from kbqa.learning.worlds import TODAY
from kbqa.learning.written import notation_of
from kbqa.logic.parse import parse
from kbqa.logic.show import show
from kbqa.programs.operators import OPERATORS, is_well_typed
from kbqa.programs.partial import KEYWORDS, Partial, actions, kinds_of_actions, wanted
from kbqa.programs.tree import Call, walk

CASES = {
    "show(team[town == 'Ashby'])": ["Otters", "Herons"],
    "show(player[role != 'wing', captain], desc(goals))": ["Zola", "Ines"],
    "show(player[not captain], asc(goals))": ["Mina", "Wen", "Otto"],
    "show(player[role in ['back', 'keeper']], town, distinct)": ["Ashby"],
    "show(team[name == 'Voles'], everything)": [(3, "Voles", "Corfield")],
    "show(player, sum(goals), by(team))": [("Otters", 14), ("Herons", 9), ("Voles", 0)],
    "show(team[count(player) >= 2], label, max(goals))": [("Otters", 9), ("Herons", 7)],
    "show(top(role, count(player)))": ["wing"],
    "show(bottom(top(player, goals, 2), goals))": ["Zola"],
    "show(top(player, goals), by(role))": [("back", "Zola"), ("keeper", "Mina"), ("wing", "Otto")],
    "show(first(player[role == 'wing']))": ["Otto"],
    "show(last(player, 2))": ["Mina", "Hugo"],
    "show(after('Wen'))": ["Zola"],
    "show(before('Wen'), role)": ["wing"],
    "show(before('Ines'))": [],
    "show(player[below('Otto'), above('Hugo')])": ["Wen", "Zola"],
    "show(coach.of(coach.of('Zola')))": ["Ines"],
    "show(player[coach('Wen') or weight_kg > '200 pounds'])": ["Zola", "Hugo"],
    "show(top(player, count(~coach)))": ["Ines"],
    "show(team[not player])": ["Newts"],
    "show(team[role == 'back', also(role == 'wing' and goals < 5)])": ["Herons"],
    "show(town[role == 'wing', also(role == 'keeper')])": ["Ashby"],
    "show(team[every(role)])": ["Otters"],
    "show(player[missing(weight_kg)])": ["Zola"],
    "show(player[same(role, 'Otto')])": ["Wen", "Hugo"],
    "show(player[same(coach, 'Otto')])": ["Wen", "Hugo"],
    "show(player[latest(year(signed))], count(player))": [3],
    "show(player[earliest(signed)])": ["Ines"],
    "show(player[between(signed, 2020, 2021), goals <= 2])": ["Wen"],
    "show(player[goals != 0, goals == of(goals, 'Wen')])": ["Wen"],
    "show(player[goals > mean(goals, role == 'back')])": ["Otto", "Zola"],
    "show(player[goals > peers(mean(goals), role)])": ["Otto", "Zola"],
    "show(player[contains(name, 'n'), starts_with(name, 'm') or ends_with(name, 's')])": ["Ines", "Mina"],
    "show(player[name == 'Otto'], year_month(signed), year_quarter(signed), weekday(signed), date(debut))": [
        ("2021-07", "2021-Q3", "Monday", "2021-07-25")
    ],
    "show(player[name == 'Otto'], decade(signed), quarter(signed), month(signed), day(signed), hour(debut))": [
        (2020, 3, 7, 5, 19)
    ],
    "show(player[name == 'Wen'], shots - goals, shots + goals, shots * 2, shots / goals, percent(goals, shots))": [
        (2, 6, 8, 2, 50)
    ],
    "show(player[name == 'Ines'], days(signed, debut), convert(weight_kg, 'grams'))": [(8, 61_000)],
    "show(player[role == 'back'], min(goals), median(goals), stdev(shots))": [(4, 5.5, pytest.approx(50**0.5))],
    "show(team, per(mean(count(player)), team))": [1.5],
    "show(player[role == 'wing'], share(sum(shots), goals > 0))": [pytest.approx(100 * 34 / 39)],
    "show(player[captain], part(sum(shots)), by(team))": [
        ("Otters", pytest.approx(100 / 3)),
        ("Herons", pytest.approx(200 / 3)),
    ],
    "show(player, excess(count(player), role == 'back', role == 'wing'))": [-1],
    "show(player, gap(count(player), role == 'back', role == 'wing'))": [1],
    "show(player, ratio(count(player), role == 'wing', role == 'back'))": [1.5],
    "show(player, rise(sum(goals), signed == 2019, signed == 2022))": [4],
    "show(player, growth(sum(goals), signed == 2019, signed == 2022))": [100],
    "whether(player[role == 'keeper', captain])": [False],
    "whether(player, sum(goals, team == 'Otters') > sum(goals, team == 'Herons'))": [True],
}


@pytest.mark.parametrize(("text", "expected"), CASES.items(), ids=CASES)
def test_a_program_gives_its_rows_and_so_does_its_form(source, text, expected):
    result = run(notation_of(source).read(text), source)
    assert result.rows == [row if isinstance(row, tuple) else (row,) for row in expected], result.reading
    assert source.run(source.resolve(parse(show(result.form)))).rows == result.rows


def test_the_cases_use_every_operator(source):
    nodes = (node for text in CASES for node in walk(notation_of(source).read(text)))
    assert {node.operator for node in nodes if isinstance(node, Call)} == set(OPERATORS)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("show(player", "bad syntax"),
        ("show(umpire)", "there is no `umpire`"),
        ("show(player, sum(role))", "`role` is no number"),
        ("show(player[role == 'umpire'])", "has no value 'umpire'"),
        ("show(top(player))", "takes 3 arguments"),
        ("player", "is no question"),
        ("show(__import__('os').system('true'))", "cannot read"),
    ],
)
def test_a_faulty_label_says_what_is_wrong(source, text, message):
    with pytest.raises(FormError, match=message):
        notation_of(source).read(text)


def test_writing_a_program_s_actions_gives_it_back(source):
    for program in map(notation_of(source).read, CASES):
        partial = Partial()
        for action in actions(program):
            kind = (
                kinds_of_actions(())[KEYWORDS.index(action)] if action in KEYWORDS else kinds_of_actions([action])[-1]
            )
            assert not partial.program and kind & wanted(partial)
            partial = partial.then(action)
        assert partial.program == program


def test_whatever_may_be_written_is_well_typed_and_runs_or_is_refused(source):
    schema, chance, ran = source.schema, random.Random(0), 0
    values = [s.Named(prop, (text,)) for prop, texts in source.linker.values.samples.items() for text in texts]
    literals = [
        Number(2.5),
        Number(3, unit=spellings()["kg"]),
        Period(TODAY, TODAY),
        Season(3, 3),
        spellings()["g"],
        "o'",
    ]
    offered = [*schema.classes.values(), *schema.members, *values, *literals]
    every, kinds = [*KEYWORDS, *offered], kinds_of_actions(offered)
    weights = [20, *[0.3] * (len(KEYWORDS) - 1), *[1] * len(offered)]
    for _ in range(1500):
        partial = Partial()
        while not partial.program:
            [action] = chance.choices(
                every, [weight * bool(kind & wanted(partial)) for weight, kind in zip(weights, kinds, strict=True)]
            )
            partial = partial.then(action)
        assert is_well_typed(partial.program)
        with suppress(FormError):
            assert run(partial.program, source).reading
            ran += 1
    assert ran > 700
