"""The actions of the grammar's rules, one module for each of its sections.

An action takes an `Affinity` and the meanings of a rule's children. It yields each meaning that they can have together,
with a cost, and nothing if they make no sense together.
"""

from functools import partial

from kbqa.parsing.actions import conditions, measures, nouns, ordering, questions, rankings, shares, unnamed
from kbqa.parsing.affinity import Affinity
from kbqa.parsing.chart import Action, Grammar

_MODULES = (questions, measures, nouns, conditions, rankings, ordering, shares, unnamed)


def bind(grammar: Grammar, affinity: Affinity) -> dict[str, Action]:
    found = {name: getattr(module, name) for module in _MODULES for name in grammar.actions if hasattr(module, name)}
    return {name: partial(found[name], affinity) for name in grammar.actions}
