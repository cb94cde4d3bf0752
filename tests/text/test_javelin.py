"""One test for each kind of example in the talk on Javelin: by unification alone, and with default settings."""

import pytest

CASES = {
    "passive": (
        "When was Harlow's founded?",
        [
            "The glass works at Orsa has been rebuilt often since it was founded in 1291. By Jean Harlow.",
            "Petra Lind founded Harlow's in 1969, and sold it in 1984.",
        ],
        "1969",
    ),
    "synonym": (
        "When was Senator Okafor killed?",
        ["Senator Okafor was elected in 1958. Senator Okafor was assassinated in 1963."],
        "1963",
    ),
    "narrower verb": ("Who killed Maddox?", ["Ruiz praised Maddox. Brandt murdered Maddox."], "Brandt"),
    "agent noun": ("Who killed Maddox?", ["Ruiz praised Maddox. Brandt, the killer of Maddox, fled."], "Brandt"),
    "sell and buy": (
        "Who sold the piano to Martha?",
        ["Martha bought the piano from Daniel. Later Martha sold the harp to Steven."],
        "Daniel",
    ),
    "apposition": (
        "Who is the treasurer of the club?",
        ["Anna Weiss thanked Paul Moreno, the treasurer of the club, at the dinner."],
        "Paul Moreno",
    ),
    "definition": (
        "What is kelvar?",
        ["The nets are made of kelvar, a fibre spun from seaweed."],
        "a fibre spun from seaweed",
    ),
    "pronoun": (
        "When was Edith Marsh born?",
        ["Edith Marsh wrote on tides. She was born in 1815.", "Henry Marsh built ships. He was born in 1790."],
        "1815",
    ),
    "six years before": (
        "When was Harlow's founded?",
        ["Bellini, founded in 1963, six years before Harlow's was founded, began to export in 1991."],
        "1969",
    ),
    "relationship": (
        "What is the relationship between Nora Quist and Alder Mills?",
        ["The town grew quickly. In 1990 Nora Quist sued Alder Mills over the river."],
        "Nora Quist sued Alder Mills",
    ),
    "shared predicate": (
        "How is Ivan Roth related to Mary Bell?",
        ["Ivan Roth and Mary Bell founded the choir."],
        "Ivan Roth and Mary Bell founded",
    ),
}


@pytest.mark.parametrize(("question", "texts", "expected"), CASES.values(), ids=CASES)
def test_unification_alone(alone, question, texts, expected):
    assert alone("unification", question, *texts) == expected


@pytest.mark.parametrize(("question", "texts", "expected"), CASES.values(), ids=CASES)
def test_with_default_settings(notes, question, texts, expected):
    answer = notes(*texts).ask(question)
    assert answer.candidates[0].rows == [(expected,)]
    assert answer.answered or " sold " in question  # the reader knows no converses, and its doubt counts


def test_a_shifted_year_says_what_it_follows_from_and_the_stated_one_stands(notes):
    kb = notes("Bellini was founded in 1963, a decade after Harlow's.")
    answer = kb.ask("When was Harlow's founded?")
    assert answer.rows == [("1953",)]
    assert answer.notes == ['"1953" follows from "1963, a decade after"']
    assert kb.ask("When was Bellini founded?").rows == [("1963",)]
