from math import inf

from kbqa.linking.links import Link
from kbqa.parsing.chart import Chart, Grammar

GRAMMAR = Grammar("""
%declare NUMBER _MINUS SIGN
start: sum
sum: [SIGN] NUMBER    -> number
   | sum _MINUS sum   -> subtract
""")
ACTIONS = {
    "number": lambda sign, value: [(-value if sign else value, 0.0)],
    "subtract": lambda left, right: [(left - right, 0.0 if left >= right else 0.5)] if left != right else [],
}


def parses(words, skip=inf):
    terminals = {"-": "MINUS", "~": "SIGN"}
    links = [
        Link(at, at + 1, "NUMBER", int(word)) if word.isdigit() else Link(at, at + 1, terminals[word], word)
        for at, word in enumerate(words.split())
        if word != "um"
    ]
    chart = Chart(GRAMMAR, ACTIONS, links, [skip if word == "um" else inf for word in words.split()])
    return [(derivation.meaning, derivation.cost) for derivation in chart.parses()]


def test_every_meaning_is_found_cheapest_first():
    assert parses("9 - 2 - 3") == [(4, 0.0), (10, 0.5)]


def test_an_absent_option_is_passed_as_none():
    assert parses("5 - ~ 2") == [(7, 0.0)]


def test_an_action_may_refuse():
    assert parses("2 - 2") == []


def test_a_word_is_passed_over_at_its_cost():
    assert parses("um 5 um - 2", skip=1.0) == [(3, 2.0)]
    assert parses("um 5 - 2") == []
