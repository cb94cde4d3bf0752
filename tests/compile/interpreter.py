"""The meaning of a checked form, by brute force over plain Python data. It shares nothing with the compiler."""

import operator
import statistics
from dataclasses import dataclass, field
from datetime import datetime
from itertools import product

from kbqa.logic import terms as t
from kbqa.logic.traverse import free_vars, walk
from kbqa.logic.types import Scalar, Sort

moment = datetime.fromisoformat
OPERATIONS = {
    "=": operator.eq, "≠": operator.ne, "<": operator.lt, "≤": operator.le, ">": operator.gt, "≥": operator.ge,
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": lambda a, b: a / b if b else None,
    "contains": lambda text, part: part.lower() in text.lower(),
    "starts-with": lambda text, part: text.lower().startswith(part.lower()),
    "ends-with": lambda text, part: text.lower().endswith(part.lower()),
    "year": lambda date: int(date[:4]), "month": lambda date: int(date[5:7]), "day": lambda date: int(date[8:10]),
    "year-month": lambda date: date[:7], "date": lambda date: date[:10],
    "quarter": lambda date: (moment(date).month + 2) // 3, "hour": lambda date: moment(date).hour,
    "year-quarter": lambda date: f"{date[:4]}-Q{OPERATIONS['quarter'](date)}",
    "weekday": lambda date: Weekday(f"{moment(date):%A}"), "decade": lambda year: year // 10 * 10, "abs": abs,
    "days": lambda start, end: (moment(end).date() - moment(start).date()).days,
    "stdev": lambda values: statistics.stdev(values) if values[1:] else None,
    "sum": sum, "mean": statistics.fmean, "median": statistics.median, "min": min, "max": max,
}  # fmt: skip


class Weekday(str):
    """A text that sorts in the order of the week."""


@dataclass(eq=False)
class Entity:
    kind: str
    id: int
    facts: dict = field(default_factory=dict, repr=False)  # by the name of a symbol: the list of its values

    def get(self, name):
        return next(iter(self.facts.get(name, ())), None)


class Interpreter:
    def __init__(self, world):
        self.world = world

    def runs(self, form):
        """The rows of the answer, in runs. The runs are in order; within one, any order is right."""
        match form:
            case t.Lambda() | t.Top():
                return self.runs(t.Listing(form))
            case t.Listing(members, columns, order):
                if not order and isinstance(members, t.Top):
                    order = [t.SortKey(members.measure, members.descending)]
                runs = {}
                for member in self.members(members, {}):
                    row = [self.measure(column, member, {}) for column in columns] or member
                    key = tuple(sortable(key.measure, self.measure(key.measure, member, {})) for key in order)
                    runs.setdefault(key, []).append(shown(row))
                keys = list(runs)
                for i, key in reversed(list(enumerate(order))):
                    present = sorted((k for k in keys if k[i] is not None), key=lambda k: k[i], reverse=key.descending)
                    keys = present + [k for k in keys if k[i] is None]
                return [runs[key] for key in keys]
            case t.Row(values):
                return [[shown(self.value(value, {}) for value in values)]]
        if not isinstance(form, t.Formula) and names_in(form):
            return [[shown([value]) for value in {self.value(form, env) for env in self.namings([form], {})} - {None}]]
        return self.runs(t.Row((form,)))

    def members(self, members, env):
        if isinstance(members, t.Lambda):
            found = [e for e in self.assignments(members.vars, members.body, env) if self.value(members.body, e)]
            return [tuple(each[var] for var in members.vars) for each in found]
        scores = {each: self.measure(members.measure, each, env) for each in self.members(members.set, env)}
        scores = {each: score for each, score in scores.items() if score is not None}
        beats = operator.gt if members.descending else operator.lt
        return [each for each, own in scores.items() if sum(beats(s, own) for s in scores.values()) < members.k]

    def measure(self, measure, member, env):
        return self.value(measure.body, env | dict(zip(measure.vars, member, strict=True)))

    def assignments(self, variables, body, env):
        outer = {var: value for var, value in env.items() if var not in variables}
        for values in product(*(self.candidates(var, body, outer) for var in variables)):
            yield env | dict(zip(variables, values, strict=True))

    def candidates(self, var, body, env):
        """An entity is any of its class. Another value is any that the body could make it equal to."""
        if isinstance(var.type, Sort):
            return self.world[var.type.name]
        found = set()
        for term in walk(body):
            match term:
                case t.Compare("=", left, right) if left == var:
                    for each in self.assignments([v for v in free_vars(right) if v not in env], body, env):
                        found |= {self.value(right, named) for named in self.namings([right], each)}
                case t.Holds(symbol, _, target) if target == var:
                    found |= {value for e in self.world[symbol.domain.name] for value in e.facts.get(symbol.name, ())}
        return found - {None}

    def bearers(self, name):
        return [entity for entity in self.world[name.sort.name] if entity.get("name") == name.label]

    def namings(self, values, env):
        names = list({name for value in values for name in names_in(value)})
        return [env | dict(zip(names, chosen, strict=True)) for chosen in product(*map(self.bearers, names))]

    def value(self, term, env):
        match term:
            case t.Var() | t.Name():
                return env[term]
            case t.Const(value):
                return value
            case t.Get(symbol, subject):
                entity = self.value(subject, env)
                return entity and entity.get(symbol.name)
            case t.Call(function, args):
                values = [self.value(arg, env) for arg in args]
                return None if None in values else OPERATIONS[function](*values)
            case t.Aggregate("count", members):
                return len(self.members(members, env))
            case t.Aggregate(function, members, measure):
                values = [self.measure(measure, member, env) for member in self.members(members, env)]
                values = [value for value in values if value is not None]
                return OPERATIONS[function](values) if values else None
            case t.Not(body):
                return not self.value(body, env)
            case t.And(parts) | t.Or(parts):
                return (all if isinstance(term, t.And) else any)(self.value(part, env) for part in parts)
            case t.Exists(variables, body) | t.ForAll(variables, body):
                quantifier = any if isinstance(term, t.Exists) else all
                return quantifier(self.value(body, each) for each in self.assignments(variables, body, env))
            case t.Compare("≠", entity, t.Name() as name):
                return any(
                    self.value(entity, e) not in (None, *self.bearers(name)) for e in self.namings([entity], env)
                )
        args = arguments(term)
        return any(self.holds(term, [self.value(arg, e) for arg in args], env) for e in self.namings(args, env))

    def holds(self, atom, values, env):
        match atom:
            case t.Missing():
                return values[0] is None
            case _ if None in values:
                return False
            case t.Is(sort):
                return values[0] in self.world[sort.name]
            case t.Holds(symbol):
                return values[1] in values[0].facts.get(symbol.name, ())
            case t.In(_, members):
                return tuple(values) in self.members(members, env)
        if t.type_of(atom.left) is Scalar.DATE and isinstance(atom.right, t.Const) and len(atom.right.value) == 10:
            values = [value[:10] for value in values]
        return OPERATIONS[atom.operator](*values)


def sortable(measure, value):
    chosen = isinstance(measure.body, t.Aggregate)  # the least or the greatest is a text like any other
    return t.WEEKDAYS.index(value) if isinstance(value, Weekday) and not chosen else value


def arguments(atom):
    match atom:
        case t.Is(_, subject) | t.Missing(subject):
            return [subject]
        case t.Holds(_, first, second) | t.Compare(_, first, second):
            return [first, second]
    return atom.items


def names_in(value):
    match value:
        case t.Name():
            return [value]
        case t.Get(_, subject):
            return names_in(subject)
        case t.Call(_, args):
            return [name for arg in args for name in names_in(arg)]
    return []


def shown(row):
    return tuple(value.get("name") if isinstance(value, Entity) else value for value in row)
