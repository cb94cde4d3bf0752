"""Whether some steps can yield one row twice. If not, the query needs no DISTINCT, which is most of its cost."""

from collections.abc import Iterator, Sequence

from kbqa.compile import plan as p
from kbqa.logic import terms as t
from kbqa.logic.traverse import free_vars

_Dependency = tuple[Sequence[t.Var], Sequence[t.Var]]  # these variables determine those


def can_repeat(steps: Sequence[p.Step], keys: Sequence[t.Var]) -> bool:
    dependencies = [dependency for step in steps for dependency in _dependencies(step)]
    determined, size = set(keys), -1
    while size < (size := len(determined)):
        for given, follows in dependencies:
            if determined.issuperset(given):
                determined.update(follows)
    return not all(determined.issuperset(given) for given, _ in dependencies)


def _dependencies(step: p.Step) -> Iterator[_Dependency]:
    """Every variable that a step leaves open occurs on the left of one of these."""
    match step:
        case p.Scan(_, var):
            yield [var], []
        case p.Link(relation, subject, target, optional):
            yield [subject], [target] * relation.single
            yield [target], [subject] * (relation.exclusive and not optional)
        case p.Fetch(prop, subject, value, optional):
            yield [subject], [value] * prop.single
            yield [value], [subject] * (prop.unique and not optional)
        case p.Bind(var, value):
            yield free_vars(value), [var]
            if isinstance(value, t.Var):
                yield [var], [value]
        case p.Filter(t.Compare("=", t.Var() as var, t.Const())):
            yield [], [var]
        case p.Join(table):
            yield table.keys, table.columns
