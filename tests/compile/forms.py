"""Random well-typed forms over the schema of `worlds`."""

from itertools import count

from kbqa.logic import terms as t
from kbqa.logic.traverse import free_vars, substitute
from kbqa.logic.types import Scalar, Sort
from tests.compile.worlds import DAYS, KEYS, MOMENTS, NAMES, PROPERTIES, SIZES, TEXTS

NUMBER, TEXT, DATE, FLAG = Scalar
CONSTANTS = {NUMBER: [0, 1, 2, 3, -1, 0.5, 2.0], TEXT: TEXTS + NAMES, DATE: DAYS + MOMENTS[:3], FLAG: [True, False]}
PARTS = ["%", "_", "!", "'", '"', "\\", "É", "é", "A", "a", "o", "a_", ""]


class Generator:
    """`scope` is the entity variables in reach, innermost last, and `depth` how many more sets may nest."""

    def __init__(self, schema, random):
        self.random, self.numbers = random, count()
        self.sorts = [schema.sort(name) for name in SIZES]
        shared = {"name", "membership"}.union(*PROPERTIES.values(), *KEYS.values())
        self.symbols = [m for m in schema.members if m.name in shared and m.domain in self.sorts]

    def pick(self, *options):
        return self.random.choice(options)

    def chance(self, probability):
        return self.random.random() < probability

    def var(self, kind):
        return t.Var(f"v{next(self.numbers)}", kind)

    def question(self):
        depth = self.pick(1, 1, 2)
        match self.pick("set", "list", "list", "list", "row", "value", "whether", "named", "spread"):
            case "spread":  # engines round it differently, so it is only ever shown
                groups = self.entities([], 0)
                members = self.entities(list(groups.vars) if self.chance(0.7) else [], depth)
                spread = t.Aggregate("stdev", members, self.measure(NUMBER, members, [], depth - 1, exact=True))
                return t.Listing(groups, (t.Lambda(groups.vars, spread),)) if free_vars(spread) else spread
            case "row":
                return t.Row((self.aggregate(NUMBER, [], depth), self.aggregate(self.ordered(), [], depth)))
            case "value":
                return self.aggregate(self.ordered(), [], depth + 1)
            case "whether":
                return self.quantified([], depth + 1)
            case "named":
                return self.path(self.ordered(), [self.name(self.sorts[-1])])
            case "set":
                return self.set([], depth + 1)
        members = self.set([], depth)
        kinds = [self.pick(NUMBER, NUMBER, *Scalar, *self.sorts) for _ in range(self.pick(0, 1, 2))]
        columns = [self.measure(kind, members, [], depth) for kind in kinds]
        keys = [self.measure(self.pick(*Scalar), members, [], depth - 1) for _ in range(self.pick(0, 1, 2))]
        return t.Listing(members, tuple(columns), tuple(t.SortKey(key, self.chance(0.5)) for key in keys))

    def ordered(self):
        return self.pick(NUMBER, NUMBER, NUMBER, TEXT, DATE)

    def name(self, sort):
        return t.Name(self.pick(*NAMES), sort)

    # Sets

    def set(self, scope, depth, sort=None):
        shape = "entities" if sort else self.pick(*["entities"] * 5, "pairs", "values", "groups", "union")
        members = self.entities(scope, depth, sort) if shape == "entities" else getattr(self, shape)(scope, depth)
        for _ in range(self.pick(*[0] * 15, 1, 1, 1, 1, 2)):
            measure = self.measure(self.ordered(), members, scope, depth - 1)
            if t.type_of(measure.body) is not FLAG:
                members = t.Top(members, measure, self.pick(1, 1, 2, 3), self.chance(0.5))
        return members

    def entities(self, scope, depth, sort=None):
        x = self.var(sort or self.pick(*self.sorts, self.sorts[-1], self.sorts[-1]))
        parts = [t.Is(x.type, x)]
        if scope and self.chance(0.85):
            parts.append(self.correlation(x, scope))
        if self.chance(0.6):
            parts.append(self.formula([*scope, x], depth - 1))
        return t.Lambda((x,), t.conjoin(parts))

    def correlation(self, x, scope):
        y = self.pick(*scope)
        links = [t.Holds(s, a, b) for s in self.symbols for a, b in ((x, y), (y, x)) if self.joins(s, a, b)]
        if links and self.chance(0.7):
            return self.pick(*links)
        kind = self.pick(*Scalar, *self.sorts)
        own, other = self.path(kind, [x]), self.path(kind, [y])
        if isinstance(own, t.Get) and isinstance(other, t.Get) and self.chance(0.8):  # the same group
            if isinstance(kind, Sort) and self.chance(0.5):
                shared = self.var(kind)
                return t.Exists(
                    (shared,), t.conjoin(t.Holds(each.symbol, each.subject, shared) for each in (own, other))
                )
            return t.Compare("=", own, other)
        return t.Compare(self.pick(*t.COMPARISONS), self.path(NUMBER, [x]), self.path(NUMBER, [y]))

    def joins(self, symbol, subject, target):
        return symbol.domain is subject.type and symbol.range is target.type

    def pairs(self, scope, depth):
        first = self.entities(scope, depth - 1)
        second = self.entities(list(first.vars), depth - 1)
        return t.Lambda(first.vars + second.vars, t.conjoin([first.body, second.body]))

    def values(self, scope, depth, size=1):
        source = self.entities(scope, depth - 1)
        values = [self.stored(self.pick(*Scalar), list(source.vars)) for _ in range(size)]
        keys = tuple(self.var(t.type_of(value)) for value in values)
        equations = [t.Compare("=", *pair) for pair in zip(keys, values, strict=True)]
        return t.Lambda(keys, t.Exists(source.vars, t.conjoin([source.body, *equations])))

    def groups(self, scope, depth):
        keyed = self.values(scope, depth, self.pick(1, 2))
        group = t.Lambda(keyed.body.vars, keyed.body.body)
        function = self.pick("count", "count", *(each for each in t.AGGREGATES if each != "stdev"))
        measure = None if function == "count" else t.Lambda(group.vars, self.path(NUMBER, list(group.vars)))
        total = t.Aggregate(function, group, measure)
        if self.chance(0.5):
            return t.Lambda(keyed.vars, t.And((keyed.body, t.Compare(self.pick(">", "≥", "≠"), total, t.Const(1)))))
        var = self.var(NUMBER)
        return t.Lambda((*keyed.vars, var), t.And((keyed.body, t.Compare("=", var, total))))

    def union(self, scope, depth):
        var = self.var(self.pick(NUMBER, TEXT, *self.sorts[:2]))
        sources = [self.entities(scope, depth - 1, self.sorts[-1]) for _ in range(2)]
        equations = [t.Compare("=", var, self.path(var.type, list(each.vars))) for each in sources]
        branches = (t.Exists(s.vars, t.conjoin([s.body, e])) for s, e in zip(sources, equations, strict=True))
        return t.Lambda((var,), t.Or(tuple(branches)))

    def measure(self, kind, members, scope, depth, exact=False):
        own = [var for var in members.vars if isinstance(var.type, Sort)]
        fitting = [var for var in members.vars if var.type is kind]
        if fitting and (not own or self.chance(0.5)):
            body = self.pick(*fitting)
        elif not own:
            body = members.vars[0] if not exact else t.Const(1)
        elif isinstance(kind, Sort):
            body = self.path(kind, own) or own[0]
        else:
            body = self.value(kind, [*scope, *own] if self.chance(0.2) else own, depth, exact)
        return t.Lambda(members.vars, body)

    # Values

    def path(self, kind, scope, hops=3):
        """A chain of functions from something in scope, if there is one."""
        options = [each for each in scope if t.type_of(each) is kind]
        for symbol in self.symbols:
            if hops and symbol.single and symbol.range is kind:
                subject = self.path(symbol.domain, scope, hops - 1)
                options += [t.Get(symbol, subject)] * (3 if subject in scope else 1) if subject else []
        return self.pick(*options) if options else None

    def stored(self, kind, scope):
        if kind is not FLAG and self.chance(0.3) and (date := self.path(DATE, scope)):
            return t.Call(self.pick(*(part for part, gives in t.DATE_PARTS.items() if gives is kind)), (date,))
        if kind is NUMBER and self.chance(0.1) and (date := self.path(DATE, scope)):
            return t.Call("days", tuple(self.random.sample([date, self.path(DATE, scope), self.constant(DATE)], 2)))
        if kind is NUMBER and self.chance(0.1):
            return t.Call(self.pick("abs", "decade"), (self.stored(NUMBER, scope),))
        return self.path(kind, scope) or self.path(NUMBER, scope)

    def value(self, kind, scope, depth, exact=False):
        """An `exact` one has no rounding, so that it can be summed in any order."""
        if kind is FLAG:
            return (self.chance(0.5) and self.path(FLAG, scope)) or self.formula(scope, depth)
        if depth > 0 and self.chance(0.4):
            return self.aggregate(kind, scope, depth, exact)
        if kind is NUMBER and self.chance(0.25):
            right = self.constant(NUMBER) if self.chance(0.4) else self.value(NUMBER, scope, 0, exact)
            return t.Call(self.pick(*t.ARITHMETIC[: 3 if exact else 4]), (self.value(kind, scope, depth, exact), right))
        value = self.stored(kind, scope)
        return value if t.type_of(value) is kind else self.aggregate(kind, scope, 0, exact)

    def constant(self, kind):
        return t.Const(self.pick(*CONSTANTS[kind]))

    def aggregate(self, kind, scope, depth, exact=False):
        functions = ["count", "count", "sum", "median", *["mean"] * (not exact)] * (kind is NUMBER)
        function = self.pick("min", "max", *functions)
        if function == "count":
            return t.Aggregate("count", self.set(scope, depth))
        members = self.set(scope, depth, self.sorts[-1] if kind is DATE else self.pick(*self.sorts))
        exact = exact or function in ("sum", "mean", "median")
        return t.Aggregate(function, members, self.measure(kind, members, scope, depth - 1, exact))

    # Formulas

    def quantified(self, scope, depth):
        members = self.entities(scope, depth)
        if self.chance(0.7):
            return t.Exists(members.vars, members.body)
        return t.ForAll(members.vars, t.Or((t.Not(members.body), self.formula([*scope, *members.vars], 0))))

    def formula(self, scope, depth):
        near = scope[-1:] if self.chance(0.8) else scope
        nested = ["quantified", "quantified", "quantified", "in"] * (depth > 0)
        match self.pick("compare", "compare", "compare", "match", "missing", "name", "not", "not", "join", *nested):
            case "not":
                return t.Not(self.formula(scope, depth))
            case "join":
                return self.pick(t.And, t.Or, t.Or)((self.formula(scope, depth), self.formula(scope, 0)))
            case "quantified":
                return self.quantified(scope, depth)
            case "in":
                item = self.path(self.pick(*self.sorts), near) or scope[-1]
                return t.In((item,), self.set(scope if self.chance(0.5) else [], depth, t.type_of(item)))
            case "missing":
                return t.Missing(self.path(self.pick(*self.sorts), near) or self.value(self.ordered(), near, depth))
            case "match":
                part = t.Const(self.pick(*PARTS)) if self.chance(0.8) else self.path(TEXT, scope)
                return t.Compare(self.pick(*t.TEXT_TESTS), self.path(TEXT, near), part)
            case "name":
                x = self.pick(*near)
                other = self.var(self.pick(*self.sorts))
                if self.chance(0.5):
                    return substitute(self.correlation(x, [other]), {other: self.name(other.type)})
                entity = self.path(other.type, near) or x
                return t.Compare(self.pick("=", "≠"), entity, self.name(t.type_of(entity)))
        if self.chance(0.15) and (flag := self.path(FLAG, near)):
            return t.Compare(self.pick("=", "≠"), flag, self.constant(FLAG))
        kind = self.ordered()
        right = self.constant(kind) if self.chance(0.6) else self.value(kind, scope, depth)
        return t.Compare(self.pick(*t.COMPARISONS), self.value(kind, near, depth), right)
