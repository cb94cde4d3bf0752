"""The actions of the grammar's rules, one module for each of its sections.

An action takes an `Affinity` and the meanings of a rule's children. It yields each meaning that they can have together,
with a cost, and nothing if they make no sense together.
"""

from functools import cache, partial
from importlib import import_module
from pkgutil import iter_modules

from kbqa.parsing.affinity import Affinity
from kbqa.parsing.chart import Action, Grammar


def bind(grammar: Grammar, affinity: Affinity) -> dict[str, Action]:
    return {name: partial(_actions()[name], affinity) for name in grammar.actions}


@cache
def _actions() -> dict[str, Action]:
    modules = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]
    return {
        name: action
        for module in modules
        for name, action in vars(module).items()
        if getattr(action, "__module__", None) == module.__name__
    }
