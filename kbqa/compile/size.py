"""How long the query for a plan could be. Printers repeat some parts, so nesting can make it grow exponentially."""

from kbqa.compile import plan as p
from kbqa.logic import terms as t
from kbqa.logic.traverse import children

MAX_SIZE = 50_000


def size(table: p.Table, known: dict[int, int]) -> int:
    """An upper bound, in steps and operators. `known` holds the sizes of the tables seen so far, by identity."""
    if id(table) not in known:
        match table:
            case p.Rows():
                known[id(table)] = _rows(table, known)
            case p.Union(branches):
                known[id(table)] = sum(size(branch, known) for branch in branches)
            case p.Group(rows, _, folds):
                known[id(table)] = size(rows, known) * len({fold.of for fold in folds} | {None})
            case p.Best(rows):
                known[id(table)] = size(rows, known) * 2
    return known[id(table)]


def _rows(rows: p.Rows, known: dict[int, int]) -> int:
    total = len(rows.steps)
    inlined: dict[t.Term, int] = {}
    for step in rows.steps:
        match step:
            case p.Bind(var, value):
                inlined[var] = _expression(value, inlined)
                total += inlined[var]
            case p.Filter(condition):
                total += _expression(condition, inlined)
            case p.Join(table):
                total += size(table, known)
    return total


def _expression(term: t.Term, inlined: dict[t.Term, int]) -> int:
    match term:
        case t.Var():
            return inlined.get(term, 1)
        case t.Call("/", (left, right)):
            return _expression(left, inlined) + 2 * _expression(right, inlined)
        case t.Call("year-quarter", (date,)):
            return 2 * _expression(date, inlined)
    return 1 + sum(_expression(child, inlined) for child in children(term))
