import json
from xml.etree import ElementTree

import pytest

import kbqa
from kbqa.evaluation import Outcome, Run, compare, draw, evaluate
from kbqa.evaluation.runs import Point

LIGHT = ["embeddings", "reader", "reranker", "entailment", "unification"]


@pytest.fixture
def lines(write, pets):
    """Writes a suite of JSON Lines, by default on the pets."""
    return lambda *cases, name="pets.jsonl": write(
        name, "".join(json.dumps({"sources": ["pets.csv"], **case}) + "\n" for case in cases)
    )


RUN = Run(
    "mine",
    [
        Outcome("a", "a?", True, answered=True, confidence=0.9, rank=1, f1=1, ms=1),
        Outcome("b", "b?", True, answered=True, confidence=0.8, rank=2, f1=0.5, ms=2, stage="ranking"),
        Outcome("c", "c?", True, unsure=True, confidence=0.6, rank=1, f1=1, ms=3, stage="threshold"),
        Outcome("d", "d?", True, confidence=0.7, rank=6, ms=40, stage="ranking"),
        Outcome("e", "e?", False, answered=True, confidence=0.8, ms=5, stage="overconfidence"),
        Outcome("f", "f?", False, ms=6),
        Outcome("g", "g?", False, stage="error"),
        Outcome("h", "h?", False, ms=7),
    ],
)


def test_the_figures():
    assert RUN.figures == {
        "questions": 8,
        "passed": 37.5,
        "accuracy": 50,
        "f1": 62.5,
        "mrr": 62.5,
        "oracle": 75,
        "answered": 50,
        "precision": 33.3,
        "declined": 50,
        "p50_ms": 5,
        "p95_ms": 40,
    }
    assert [*RUN.stages.items()] == [("ranking", 2), ("threshold", 1), ("overconfidence", 1), ("error", 1)]


def test_the_curve_keeps_ties_together_and_objections_out():
    assert RUN.curve == [Point(0.9, 12.5, 100), Point(0.8, 37.5, 100 / 3), Point(0.6, 50, 50)]


def test_the_picture_has_a_curve_for_each_run(tmp_path):
    import matplotlib

    with matplotlib.rc_context({"svg.fonttype": "none"}):
        draw({"_$a$": RUN, "none": Run("", [Outcome("a", "a?", True)])}, tmp_path / "curve.svg")
    texts = [each.text for each in ElementTree.parse(tmp_path / "curve.svg").iterfind(".//{*}text")]
    assert {"_$a$: 33% right of 38% answered", "none: no answers"} <= set(texts)


def test_a_saved_run_comes_back_and_replaces_only_a_run(tmp_path, pets):
    for _ in range(2):
        RUN.save(tmp_path / "run.json")
    assert Run.load(tmp_path / "run.json") == RUN
    with pytest.raises(kbqa.ProjectError, match="is not replaced"):
        RUN.save(pets)
    assert pets.read_text().startswith("name,")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 2', "reads version 1"),
        ('"rank": 2', '"rank": "2"', "damaged"),
        ('"outcomes"', '"others"', "damaged"),
        ("{", "", "is not a run"),
    ],
)
def test_a_bad_run_is_refused(write, old, new, message):
    with pytest.raises(kbqa.ProjectError, match=message):
        Run.load(write("run.json", RUN.to_json().replace(old, new)))


def test_runs_are_compared_on_the_questions_that_they_share():
    later = [Outcome("b", "b?", True), Outcome("a", "a?", True, stage="parsing"), Outcome("c", "other?", True)]
    comparison = compare(RUN, Run("mine", later))
    assert ([each.id for each in comparison.fixed], [each.id for each in comparison.broken]) == (["b"], ["a"])
    assert (comparison.before.figures["questions"], comparison.unshared) == (2, 7)
    with pytest.raises(kbqa.OptionError, match="no question in common"):
        compare(RUN, Run("mine", later[2:]))


@pytest.mark.parametrize(
    ("case", "stage", "evidence"),
    [
        ({"question": "how many dogs", "answer": [[2]]}, None, None),
        ({"question": "how many dogs", "answer": [[9]], "alt_answers": [[[2]]]}, None, None),
        ({"question": "the owner of Rex", "answer": None}, None, None),
        ({"question": "how many dogs", "answer": None}, "overconfidence", "got one with confidence"),
        ({"question": "how many zorgles", "answer": [[77]]}, "linking", 'nothing is linked to "zorgles"'),
        (
            {
                "question": "twice the zorgle of Tom",
                "answer": [[8.5]],
                "query": "SELECT weight * 2 FROM pets WHERE name = 'Tom'",
            },
            "linking",
            "no word is linked to pet.weight",
        ),
        (
            {
                "question": "how many zorgles",
                "answer": [[1]],
                "query": "SELECT count(*) FROM pets WHERE kind = 'parrot'",
            },
            "linking",
            'the value "parrot"',
        ),
        (
            {"question": "total weight", "answer": [[102.5]], "query": "SELECT sum(weight) * 2 FROM pets"},
            "parsing",
            "the values and properties of the expected form are linked",
        ),
        ({"question": "how many dogs", "answer": [[77]]}, "parsing", "every word is linked"),
        ({"question": "how many dogs", "answer": [[77]], "history": ["list the cats"]}, "dialogue", "every word"),
        ({"question": "how many pets", "answer": [[77]], "query": "SELECT count(*) FROM pets"}, "execution", "query"),
        (
            {
                "question": "how many parrots",
                "answer": [["Bob", "parrot", "230", 0.4, "2015-06-01", "no"]],
                "query": "SELECT * FROM pets WHERE kind = 'parrot'",
            },
            "parsing",
            "of the expected form are linked",
        ),
        ({"question": "???", "answer": [[1]]}, "error", "the question is empty"),
    ],
)
def test_the_stage_of_a_question_on_data(lines, case, stage, evidence):
    [outcome] = evaluate(lines(case), disable=LIGHT).outcomes
    assert outcome.stage == stage and (evidence or "") in (outcome.evidence or ""), outcome


def test_the_stages_of_a_right_candidate_that_is_not_given(lines, pets):
    with kbqa.open(pets, disable=LIGHT) as kb:
        asked = [kb.ask(each) for each in ("dog weight", "the weight of Rex in Paris")]
    cases = [
        {"question": each.question, "answer": one.rows}
        for each, at in zip(asked, (2, 1), strict=True)
        for one in each.candidates[:at]
    ]
    run = evaluate(lines(*cases), disable=LIGHT, min_confidence=1)
    assert [(each.stage, each.rank, each.unsure) for each in run.outcomes] == [
        ("threshold", 1, True),
        ("ranking", 2, True),
        ("objection", 1, False),
    ]


def test_the_stages_of_questions_on_documents(lines, write):
    write("notes/a.txt", "The mill was built in 1820 by Edna Pratt. It ground the barley of the valley.")
    write("notes/b.txt", "Zeno Quill kept bees.")
    cases = [
        {"question": "When was the mill built?", "answers": ["long ago"], "patterns": ["18[12]0"]},
        {"question": "When was the mill built?", "answers": ["barley of the valley"]},
        {"question": "Who built the mill?", "answers": ["Zeno Quill"]},
        {"question": "Who built the mill?", "answers": ["Edna Pratt Jones"]},
        {"question": "Who built the mill?", "options": ["Zeno Quill", "Edna Pratt"], "correct": 1},
    ]
    run = evaluate(lines(*({"sources": ["notes"], **case} for case in cases)), disable=LIGHT, min_confidence=0)
    assert [each.stage for each in run.outcomes] == [None, "extraction", "retrieval", "retrieval", None]
    assert run.outcomes[3].f1 == 0.8


def test_rows_that_are_partly_right_get_part_of_the_credit(lines, suite):
    for path in (
        lines({"question": "names of dogs", "answer": [["rex"]]}),
        suite("- {question: names of dogs, rows: Rex}"),
    ):
        figures = evaluate(path).figures
        assert (figures["accuracy"], figures["f1"]) == (0, 66.7)


def test_a_source_that_cannot_be_opened_costs_only_its_own_questions(lines):
    good, bad = {"question": "how many dogs", "answer": [[2]]}, {"question": "q", "answer": [], "sources": ["no.csv"]}
    assert [each.stage for each in evaluate(lines(bad, good)).outcomes] == ["error", None]
    with pytest.raises(kbqa.ProjectError, match=r"pets\.jsonl:1: the source 'no\.csv' does not exist"):
        evaluate(lines(bad))


def test_questions_are_chosen_by_tag_and_by_lot(lines):
    path = lines(
        *({"id": at, "question": "how many dogs", "answer": [[2]], "tags": ["odd"] * (at % 2)} for at in range(8))
    )
    first, second = ([int(each.id) for each in evaluate(path, tag="odd", limit=3).outcomes] for _ in range(2))
    assert first == second and len(first) == 3 and all(at % 2 for at in first)


@pytest.mark.parametrize("answers_only", [False, True])
def test_learning_comes_first(lines, answers_only):
    def case(name, weight):
        query = f"SELECT weight FROM pets WHERE name = '{name}'"
        return {"question": f"what is the zorgle of {name}", "answer": [[weight]], "query": query}

    dev, train = lines(case("Tom", 4.25)), lines(case("Rex", 31.5), case("Bob", 0.4), name="train.jsonl")
    assert evaluate(dev).figures["passed"] == 0
    figures = evaluate(dev, learn=train, answers_only=answers_only).figures
    assert (figures["passed"], figures["lessons"], figures["unexplained"]) == (100, 2, 0)


def test_queries_can_be_withheld_and_unexplained_lessons_are_listed(lines, run):
    query = "SELECT max(weight) * 37 + 11 FROM pets"
    path = lines({"question": "the zorgle", "answer": [[1176.5]], "query": query})
    assert "Unexplained" not in run("eval", path, "--learn", path, "--failures").out
    assert (
        'Unexplained lessons (1):\n  "the zorgle"'
        in run("eval", path, "--learn", path, "--failures", "--answers-only").out
    )


def test_the_command_compares_and_fails_on_a_broken_question(run, suite, pets, tmp_path):
    path, saved = (
        suite("- {question: how many dogs, rows: 2}\n- {question: how many cats, rows: 3}"),
        tmp_path / "a.json",
    )
    result = run("eval", path, "--save", saved, "--failures")
    assert result.code == 0 and ["accuracy", "50"] in map(str.split, result.lines) and "  how many cats" in result.lines
    assert json.loads(run("eval", saved, "--json").out) == json.loads(saved.read_text())
    pets.write_text(pets.read_text().replace("Kim,dog", "Kim,cat"))
    result = run("eval", path, "--compare", saved, "--plot", tmp_path / "curve.png")
    assert result.code == 1 and "Fixed (1):\n  how many cats\n\nBroken (1):\n  how many dogs\n" in result.out
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")
    assert json.loads(run("eval", path, "--compare", saved, "--json").out)["broken"][0]["id"] == "how many dogs"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("none.jsonl", "cannot be read"),
        ("pets.csv", "pets.csv:1: not a line of JSON"),
        ("blank.kbqa.yaml", "blank.kbqa.yaml:5: nothing is expected"),
        ("pets.jsonl --save pets.jsonl", "is not replaced"),
        ("pets.jsonl --save no/a.json", "folder does not exist"),
        ("pets.jsonl --plot pets.csv", "must end in .png"),
        ("pets.jsonl --compare pets.csv", "is not a run"),
        ("pets.jsonl --tag hard", "has the tag 'hard'"),
        ("pets.jsonl --limit 0", "must be positive"),
        ("pets.jsonl --today soon", "must be a date"),
        ("pets.jsonl --answers-only", "needs a suite"),
        ("pets.jsonl --learn other.jsonl", "none of its questions has the same sources"),
        ("run.json --limit 3", "is a saved run"),
    ],
)
def test_bad_input_gets_one_line(run, lines, suite, tmp_path, monkeypatch, arguments, message):
    lines({"question": "how many dogs", "answer": [[2]]})
    lines({"question": "how many dogs", "answer": [[2]], "sources": ["other.csv"]}, name="other.jsonl")
    suite("- how many dogs", name="blank.kbqa.yaml")
    monkeypatch.chdir(tmp_path)
    result = run("eval", *arguments.split())
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1) and message in result.err
