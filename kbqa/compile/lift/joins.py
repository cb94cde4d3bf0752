"""Read equalities between columns as the schema's relations, and work out which variables determine which."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from kbqa.compile.lift.scope import stored_columns
from kbqa.logic import terms as t
from kbqa.logic.traverse import free_vars, substitute
from kbqa.schema.model import Class, Property, Relation, Schema
from kbqa.schema.storage import ForeignKey, LinkTable, Table

_Pair = tuple[t.Term, t.Term]


def mentions(term: t.Term, variables: Collection[t.Var]) -> bool:
    return any(var in variables for var in free_vars(term))


def identified(value: t.Term, schema: Schema) -> t.Var | None:
    """The variable that a value stands for: itself, or the entity whose key or unique name it is."""
    match value:
        case t.Var():
            return value
        case t.Get(Property() as prop, t.Var() as var) if prop.unique and prop.present == prop.domain.size:
            return var if prop.name == prop.domain.label or _is_key(prop, schema) else None
    return None


def _is_key(prop: Property, schema: Schema) -> bool:
    """A column that is unique by chance is none: grouping by it is still grouping by a value."""
    table = prop.domain.storage
    if not isinstance(table, Table):
        return False
    columns = stored_columns(schema, prop.domain)
    referred = [
        tuple(column.name for column in relation.storage.targets)
        for relation in schema.relations
        if relation.range is prop.domain and isinstance(relation.storage, ForeignKey)
    ]
    return any(len(key) == 1 and columns.get(key[0]) is prop for key in (table.key, *referred))


def equalities(condition: t.Term, schema: Schema) -> list[_Pair]:
    """The values that a condition makes equal."""
    match condition:
        case t.Compare("=", left, right):
            return [(left, right)]
        case t.Holds(Relation(storage=ForeignKey(columns, targets)) as relation, subject, target):
            own, other = stored_columns(schema, relation.domain), stored_columns(schema, relation.range)
            pairs = list(zip(columns, targets, strict=True))
            if all(a.name in own and b.name in other for a, b in pairs):  # a key may be hidden
                return [(t.Get(own[a.name], subject), t.Get(other[b.name], target)) for a, b in pairs]
    return []


def link(conditions: Iterable[t.Term], schema: Schema) -> tuple[t.Term, ...]:
    """Put a relation in the place of the equalities that spell out its foreign key."""
    parts = list(t.conjuncts(t.conjoin(conditions)))
    for atom in [atom for part in parts for atom in _possible_links(part, schema)]:
        wanted = [{*pair} for pair in equalities(atom, schema)]
        spelled = [part for part in parts if isinstance(part, t.Compare) and _sides(part) in wanted]
        if all(pair in map(_sides, spelled) for pair in wanted):
            parts = list(dict.fromkeys(atom if part in spelled else part for part in parts))
    return tuple(_on_entities(part, schema) for part in parts)


def _sides(comparison: t.Compare) -> set[t.Term]:
    return {comparison.left, comparison.right} if comparison.operator == "=" else set()


def _possible_links(condition: t.Term, schema: Schema) -> Iterator[t.Holds]:
    match condition:
        case t.Compare("=", t.Get(subject=first), t.Get(subject=second)):
            for subject, target in ((first, second), (second, first)):
                for member in schema.members_of(_class_of(subject)):
                    if isinstance(member.storage, ForeignKey) and member.range is _class_of(target):
                        yield t.Holds(member, subject, target)


def _class_of(entity: t.Term) -> Class:
    cls = t.type_of(entity)
    assert isinstance(cls, Class)
    return cls


def _on_entities(condition: t.Term, schema: Schema) -> t.Term:
    match condition:
        case t.Compare("=", t.Get() as left, t.Get() as right) if (
            left.symbol is right.symbol and identified(left, schema) and identified(right, schema)
        ):
            return t.Compare("=", left.subject, right.subject)
    return condition


def determined(given: Iterable[t.Var], conditions: Sequence[t.Term], schema: Schema) -> set[t.Var]:
    """The variables that can have only one value once those given have theirs."""
    rules = [rule for condition in conditions for rule in _dependencies(condition, schema)]
    known = {*given, *(var for condition in conditions if (var := _only_bearer(condition, schema)))}
    while follow := {var for source, var in rules if var not in known and source and known.issuperset(source)}:
        known |= follow
    return known


def _only_bearer(condition: t.Term, schema: Schema) -> t.Var | None:
    match condition:
        case t.Compare("=", t.Var() as var, t.Name(sort=cls)) if (label := schema.label(cls)) and label.unique:
            return var
    return None


def _dependencies(condition: t.Term, schema: Schema) -> Iterator[tuple[tuple[t.Var, ...], t.Var]]:
    match condition:
        case t.Holds(relation, subject, t.Var() as target) if relation.single:
            yield free_vars(subject), target
        case t.Compare("=", left, right):
            for source, value in ((left, right), (right, left)):
                if var := identified(value, schema):
                    yield free_vars(source), var


def skip_link_rows(
    spare: Collection[t.Var], conditions: Sequence[t.Term], schema: Schema, *, counted: bool
) -> tuple[set[t.Var], tuple[t.Term, ...]]:
    """Replace each spare row of a link table by the relation that the table stands for. Gives the rows replaced."""
    skipped, parts = set(), tuple(conditions)
    for row in spare:
        about = [part for part in parts if mentions(part, [row])]
        if atom := _link_atom(row, about, schema, counted):
            skipped.add(row)
            parts = tuple(atom if part == about[-1] else part for part in parts if part not in about[:-1])
    return skipped, parts


def _link_atom(row: t.Var, about: Sequence[t.Term], schema: Schema, counted: bool) -> t.Holds | None:
    match about:
        case [t.Is(cls), t.Holds() as first, t.Holds() as second] if first.subject == second.subject == row:
            if counted and len(schema.properties_of(cls)) > 2:  # rows that have an id of their own may repeat a pair
                return None
            ends = {first.symbol: first.object, second.symbol: second.object}
            for relation in schema.relations:
                if isinstance(table := relation.storage, LinkTable) and {*ends} == {table.to_subject, table.to_object}:
                    return t.Holds(relation, ends[table.to_subject], ends[table.to_object])
    return None


def some(variables: Iterable[t.Var], conditions: Iterable[t.Term], schema: Schema) -> t.Term:
    """∃, with as few variables and as narrow a scope as can be."""
    bound, parts = _merge_equals(list(variables), link(conditions, schema))
    skipped, parts = skip_link_rows(bound, parts, schema, counted=False)
    bound = [var for var in bound if var not in skipped]
    inside = [part for part in parts if mentions(part, bound)]
    outside = [part for part in parts if part not in inside]
    return t.conjoin([*outside, t.exists(bound, t.conjoin(inside))])


def _merge_equals(bound: list[t.Var], parts: Sequence[t.Term]) -> tuple[list[t.Var], tuple[t.Term, ...]]:
    """∃y.(P(y) ∧ x = y) is P(x)."""
    for part in parts:
        match part:
            case t.Compare("=", t.Var() as left, t.Var() as right) if left.type is right.type and left != right:
                if gone := next((var for var in (right, left) if var in bound), None):
                    others = [each for each in parts if each != part]
                    telling = [each for each in others if not (isinstance(each, t.Is) and _declares(each, gone))]
                    merged = [substitute(each, {gone: left if gone == right else right}) for each in telling or others]
                    return _merge_equals([var for var in bound if var != gone], merged)
    return bound, tuple(parts)


def _declares(test: t.Is, var: t.Var) -> bool:
    return test.subject == var and test.sort is var.type
