"""From a form back to a program: leave out the joins, and whatever else the elaborator would put back.

Not all that is left out is put back alike, so a program from here is a proposal, to be checked by running it.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import pairwise

from kbqa import sketch as s
from kbqa.errors import FormError
from kbqa.language.literals import Number, Period
from kbqa.linking.kinds import is_flag
from kbqa.linking.values import ValueIndex
from kbqa.logic import terms as t
from kbqa.logic.traverse import free_vars, walk
from kbqa.logic.types import Scalar
from kbqa.programs.tree import Call, Program, call, leaves, where
from kbqa.schema.model import Class, Property, Relation, Schema

_MIRRORED = {"<": ">", "≤": "≥", ">": "<", "≥": "≤"}
Said = Sequence[Program]  # tests that an outer part has made already


def programs_of(form: t.Term, schema: Schema, values: ValueIndex) -> Iterator[Program]:
    """The tersest first."""
    for thorough in (False, True):
        with suppress(FormError):
            yield _Reverser(schema, values, thorough=thorough).question(form)


class _Reverser:
    """If `thorough`, it also says that a thing has the rows that are counted for it, or that are joined to it."""

    def __init__(self, schema: Schema, values: ValueIndex, *, thorough: bool) -> None:
        self._schema, self._values, self._thorough = schema, values, thorough
        self._ways = Counter(frozenset((each.domain, each.range)) for each in schema.relations)
        self._fields: dict[t.Var, Program] = {}  # what each variable for a value is a value of

    def question(self, form: t.Term) -> Program:
        match form:
            case t.Lambda() | t.Top():
                return self._listing(t.Listing(form))
            case t.Listing():
                return self._listing(form)
        figures = form.values if isinstance(form, t.Row) else (form,)
        first = next((each for each in walk(form) if isinstance(each, t.Aggregate)), None)
        if not first:
            raise FormError("it is neither a listing nor an aggregate")
        rows = self._set(first.set) if first.function != "count" or _is_of_things(first.set) else self._rows(first.set)
        return call("show", rows, *(self._measure(each, _tests(rows)) for each in figures))

    def _listing(self, listing: t.Listing) -> Program:
        members = listing.set
        subject = self._set(members)
        shown = [column.body for column in listing.columns] or list(members.vars)
        facts = [each for each in _parts(listing) if isinstance(each, t.Aggregate)]
        keys: list[Program] = []
        if isinstance(members, t.Lambda) and not any(map(_aggregates, t.conjuncts(members.body))):
            if facts and (any(map(_aggregates, shown)) or not _is_of_things(members) or self._thorough):
                subject = self._rows(facts[0].set)
                keys = [call("by", self._fields.get(var) or _class(var)) for var in members.vars]
                shown = [each for each in shown if each not in members.vars]
            elif members.vars[1:] and not _is_of_things(members):
                subject, keys = self._rows(members), [call("distinct")]
        if not keys and shown == list(members.vars[:1]):
            shown = []
        said = _tests(subject.args[0] if isinstance(members, t.Top) and isinstance(subject, Call) else subject)
        items = [call("label") if each == members.vars[0] and not keys else self._measure(each, said) for each in shown]
        if _is_of_things(members) and items[3:] and items == self._schema.properties_of(_class(members.vars[0])):
            items = [call("everything")]
        order = [
            call("desc" if key.descending else "asc", self._measure(key.measure.body, said)) for key in listing.order
        ]
        return call("show", subject, *items, *keys, *order)

    # Sets

    def _set(self, members: t.Set, said: Said = ()) -> Program:
        if isinstance(members, t.Top):
            ranked = self._set(members.set, said)
            measure = self._measure(members.measure.body, [*said, *_tests(ranked)])
            ranked = where(_head(ranked), *self._needed(_tests(ranked), [measure]))
            return call("top" if members.descending else "bottom", ranked, measure, Number(members.k))
        var, parts = members.vars[0], t.conjuncts(members.body)
        for each in members.vars:
            self._define(each, members.body)
        head = self._fields.get(var) or _class(var)
        for part in parts:
            if isinstance(part, t.In) and part.items == (var,) and isinstance(part.set, t.Top):
                head, parts = self._set(part.set), tuple(other for other in parts if other is not part)
                break
        tests = self._tests(parts, var, said)
        return where(head, *(test for test in self._needed(tests, tests) if test not in said))

    def _rows(self, members: t.Set) -> Program:
        """The rows that have the values, or that an aggregate ranges over."""
        found = self._set(members)
        head = leaves(_head(found))[0]
        return where(head.domain, *_tests(found)) if isinstance(head, Property) else found

    def _define(self, var: t.Var, body: t.Term) -> None:
        if not isinstance(var.type, Class):
            sides = (each for each in walk(body) if isinstance(each, t.Compare) and each.operator == "=")
            found = next((each.left for each in sides if each.right == var), None)
            if not found:
                raise FormError("a value is of no field")
            self._fields[var] = self._measure(found, ())

    def _needed(self, tests: Sequence[Program], others: Sequence[Program]) -> list[Program]:
        """Having some rows goes without saying where they are counted or measured."""
        mentioned = {
            getattr(leaf, "domain", leaf) for other in others if not isinstance(other, Class) for leaf in leaves(other)
        }
        return [test for test in tests if self._thorough or not (isinstance(test, Class) and test in mentioned)]

    # Tests

    def _tests(self, parts: Sequence[t.Term], var: t.Var, said: Said) -> list[Program]:
        """A second ∃ over the same class is about a row of its own."""
        tests: list[Program] = []
        seen: set[object] = set()
        for part in sorted(parts, key=_aggregates):
            found = self._test(part, var, [*said, *tests])
            if isinstance(part, t.Exists):
                found = [call("also", _all(found))] if found and part.vars[0].type in seen else found
                seen.add(part.vars[0].type)
            tests += found
        return _with_ranges(list(dict.fromkeys(tests)))

    def _test(self, formula: t.Term, var: t.Var, said: Said) -> list[Program]:
        match formula:
            case t.And(parts):
                return self._tests(parts, var, said)
            case t.Or(parts):
                return [call("or", *(_all(self._test(part, var, said)) for part in parts))]
            case t.Not(t.Missing(value)):
                return [self._measure(value, said)]
            case t.Not(t.Exists() as inner):
                found = self._test(inner, var, ())
                return [call("not", _all(found or [_class(inner.vars[0])]))]
            case t.Not(inner):
                return [call("not", _all(self._test(inner, var, said)))]
            case t.Missing(value):
                return [call("missing", self._measure(value, said))]
            case t.Exists(bound, body):
                return self._joined(bound, t.conjuncts(body), var, said)
            case t.In(_, t.Top() as best):
                return [self._set(best)]
            case t.Compare(operator, left, right) if not _is_join(formula):
                return [self._comparison(operator, left, right, said)]
            case t.Is() | t.Holds(Relation()) | t.Compare():
                return []
        raise FormError("no operator says that")

    def _joined(self, bound: Sequence[t.Var], parts: Sequence[t.Term], var: t.Var, said: Said) -> list[Program]:
        for part in parts:
            if isinstance(part, t.Compare) and (other := _yardstick(part, bound)):
                rest = [each for each in parts if each is not part]
                those = where(_class(other), *self._tests(rest, other, ()))
                left, right, operator = part.left, part.right, part.operator
                if other in free_vars(left):
                    left, right, operator = right, left, _MIRRORED.get(operator, operator)
                return [call(operator, self._measure(left, said), call("of", self._measure(right, ()), those))]
        for part in parts:
            if (
                isinstance(part, t.Holds)
                and isinstance(relation := part.symbol, Relation)
                and self._has_rivals(relation)
            ):
                forward = part.object in bound and part.subject not in bound[bound.index(part.object) :]
                far = part.object if forward else part.subject
                if isinstance(far, t.Var) and far in bound:
                    own = [each for each in parts if each is not part and far in free_vars(each)]
                    those = where(_class(far), *self._tests(own, far, ()))
                    rest = [each for each in parts if each is not part and each not in own]
                    return [call("to" if forward else "targets", relation, those), *self._tests(rest, var, said)]
        tests = self._tests(parts, var, said)
        bare = not tests and (isinstance(var.type, Class) or bound[1:])
        home = var.type if isinstance(var.type, Class) else getattr(self._fields.get(var), "domain", None)
        joined: list[Program] = [_class(each) for each in reversed(bound) if each.type is not home]
        return joined[:1] if bare else tests

    def _has_rivals(self, relation: Relation) -> bool:
        return relation.domain is relation.range or self._ways[frozenset((relation.domain, relation.range))] > 1

    def _comparison(self, operator: str, left: t.Term, right: t.Term, said: Said) -> Program:
        measure = self._measure(left, said)
        if not isinstance(right, t.Const):
            return call(operator, measure, self._measure(right, ()))
        value, exact = right.value, operator in ("=", "≠")
        if isinstance(measure, Property) and exact and is_flag(measure):
            return measure if bool(value) == (operator == "=") else call("not", measure)
        if not isinstance(value, str):
            return call(operator, measure, Number(value))
        if t.type_of(left) is Scalar.DATE:
            day = date.fromisoformat(value[:10])
            return call(operator, measure, Period(day, day))
        if isinstance(measure, Property) and exact:
            entries = sorted(
                self._values.entries(value), key=lambda entry: (entry[0] is not measure, entry[1] != value)
            )
            if entries and (entries[0][0] is measure or measure.identifier):
                named = s.Named(entries[0][0], (entries[0][1],))
                return named if operator == "=" else call("other", named)
        return call(operator, measure, value.strip())

    # Measures

    def _measure(self, value: t.Term, said: Said) -> Program:
        match value:
            case t.Get(Property() | Relation() as member):
                return member
            case t.Var() if value in self._fields:
                return self._fields[value]
            case t.Const(int(number) | float(number)):
                return Number(number)
            case t.Call(function, args):
                return call(function, *(self._measure(arg, said) for arg in args))
            case t.Aggregate("count", members):
                counted = self._set(members, said)
                return call("count", where(_head(counted), *self._needed(_tests(counted), [])))
            case t.Aggregate(function, members, t.Lambda(_, measured)):
                rows = self._set(members, said)
                fold = call(function, self._measure(measured, [*said, *_tests(rows)]))
                if _aggregates(measured):
                    return call("per", fold, _head(rows))
                tests = [test for test in _tests(rows) if self._thorough or not isinstance(test, Class)]
                return call("under", fold, _all(tests)) if tests else fold
        raise FormError("no operator says that")


def _parts(listing: t.Listing) -> Iterator[t.Term]:
    for measure in (*listing.columns, *(key.measure for key in listing.order)):
        yield from walk(measure)


def _class(var: t.Var) -> Class:
    if not isinstance(var.type, Class):
        raise FormError("a value is of no field")
    return var.type


def _is_of_things(members: t.Set) -> bool:
    return isinstance(members.vars[0].type, Class)


def _head(of: Program) -> Program:
    return of.args[0] if isinstance(of, Call) and of.operator == "where" else of


def _tests(of: Program) -> tuple[Program, ...]:
    return of.args[1:] if isinstance(of, Call) and of.operator == "where" else ()


def _all(tests: Sequence[Program]) -> Program:
    if not tests:
        raise FormError("the condition is only a join")
    return call("and", *tests) if tests[1:] else tests[0]


def _aggregates(term: t.Term) -> bool:
    """Whether it has an aggregate that depends on the thing in hand."""
    return any(isinstance(each, t.Aggregate) and free_vars(each) for each in walk(term))


def _is_join(test: t.Compare) -> bool:
    sides = (test.left, test.right)
    plain = all(isinstance(side, t.Get | t.Var) for side in sides) or isinstance(test.right, t.Var)
    return test.operator == "=" and plain and free_vars(test.left) != free_vars(test.right)


def _yardstick(test: t.Compare, bound: Sequence[t.Var]) -> t.Var | None:
    """The inner thing with which an outer one is compared, as in "older than Ada"."""
    if not (isinstance(test.left, t.Get) and isinstance(test.right, t.Get)):
        return None
    inner = [var for var in free_vars(test) if var in bound]
    alike = test.operator != "=" or test.left.symbol is test.right.symbol
    return inner[0] if alike and len(inner) == 1 and len(free_vars(test)) == 2 else None


def _with_ranges(tests: list[Program]) -> list[Program]:
    for at, pair in enumerate(pairwise(tests)):
        match pair:
            case Call("≥", (measure, low)), Call("≤", (again, high)) if measure == again:
                return [*tests[:at], call("between", measure, low, high), *tests[at + 2 :]]
    return tests
