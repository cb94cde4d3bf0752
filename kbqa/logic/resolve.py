"""Give a raw form its meaning: tell built-ins from the schema's words, and infer the type of each variable.

Nothing here judges whether the result is well typed; `check` does.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count

from kbqa.errors import FormError
from kbqa.logic import terms as t
from kbqa.logic.show import show
from kbqa.logic.traverse import children, map_children, walk
from kbqa.logic.types import Signature, Sort, Symbol, Type

Bearers = Callable[[str], Sequence[t.Name]]  # who bears a label, with the label as the data spells it

_BUILTINS = (*t.FUNCTIONS, *t.TEXT_TESTS, "missing")
_SEPARATOR = "\0"  # between a variable's name and the number that sets it apart from its namesakes


def resolve(raw: t.Term, signature: Signature, bearers: Bearers = lambda label: ()) -> t.Term:
    form = _number_variables(_read_operators(raw), {}, count())
    resolver = _Resolver(signature, bearers)
    resolver.infer(form)
    return resolver.question(form)


def _read_operators(term: t.Term) -> t.Term:
    """Operators on sets are known by their first argument, so a column may be called `count` or `max`."""
    term = map_children(term, _read_operators)
    match term:
        case t.In(set=members) if not isinstance(members, t.Set):
            raise FormError(f"{show(members)} is not a set")
        case t.Apply("count", (t.Lambda() | t.Top() as members,)):
            return t.Aggregate("count", members)
        case t.Apply(word, (t.Lambda() | t.Top() as members, t.Lambda() as measure)) if word in t.AGGREGATES:
            return t.Aggregate(word, members, measure)
        case t.Apply("argmax" | "argmin" as word, (t.Lambda() | t.Top() as members, t.Lambda() as measure, *rest)):
            match rest or [t.Const(1)]:
                case [t.Const(int(k))]:
                    return t.Top(members, measure, k, descending=word == "argmax")
        case t.Apply("asc" | "desc" as word, (t.Lambda() as measure,)):
            return t.SortKey(measure, descending=word == "desc")
        case t.Apply("list", (t.Lambda() | t.Top() as members, *rest)):
            columns = tuple(each for each in rest if isinstance(each, t.Lambda))
            order = tuple(each for each in rest if isinstance(each, t.SortKey))
            if len(columns) + len(order) == len(rest):
                return t.Listing(members, columns, order)
    if isinstance(term, t.Apply) and any(isinstance(arg, t.Set) for arg in term.args):
        raise FormError(f"`{term.word}` does not take these arguments: {show(term)}")
    return term


def _number_variables(term: t.Term, scope: dict[t.Var, t.Var], numbers: Iterator[int]) -> t.Term:
    """Make every bound variable unique. A word that nothing binds is a label, as in `borders(x, texas)`."""
    if isinstance(term, t.Var):
        return scope.get(term) or t.Const(term.name)
    if isinstance(term, t.Binder):
        inner = scope | {var: t.Var(f"{var.name}{_SEPARATOR}{next(numbers)}") for var in term.vars}
        return type(term)(tuple(inner[var] for var in term.vars), _number_variables(term.body, inner, numbers))
    return map_children(term, lambda child: _number_variables(child, scope, numbers))


def _measures(term: t.Term) -> list[t.Lambda]:
    match term:
        case t.Aggregate(measure=t.Lambda() as measure) | t.Top(measure=measure):
            return [measure]
        case t.Listing(_, columns, order):
            return [*columns, *(key.measure for key in order)]
    return []


def _class_atoms(form: t.Term) -> Iterator[tuple[str, t.Var]]:
    """Each `word(x)` that stands where a formula must, outermost first: these say what their variables are."""
    measures = {measure for term in walk(form) for measure in _measures(term)}
    level = [form]
    while level:
        for term in level:
            if isinstance(term, t.And | t.Or | t.Not | t.Binder) and term not in measures:
                for child in children(term):
                    match child:
                        case t.Apply(word, (t.Var() as var,)):
                            yield word, var
        level = [child for term in level for child in children(term)]


class _Resolver:
    def __init__(self, signature: Signature, bearers: Bearers) -> None:
        self._signature, self._bearers = signature, bearers
        self._types: dict[t.Var, Type] = {}
        self._guesses: dict[t.Term, Type | None] = {}  # without it, each level of nesting would double the work

    # Inference

    def infer(self, form: t.Term) -> None:
        for word, var in _class_atoms(form):
            if sort := self._signature.sort(word):
                self._types.setdefault(var, sort)
        terms = list(walk(form))
        while self._learn(terms, self._from_equals) or self._learn(terms, self._from_symbol):
            pass

    def _learn(self, terms: list[t.Term], rule: Callable[[t.Term], Iterator[tuple[t.Term, Type | None]]]) -> bool:
        known = len(self._types)
        for term in terms:
            for var, found in rule(term):
                if isinstance(var, t.Var) and found and var not in self._types:
                    self._types[var] = found
                    self._guesses.clear()
        return len(self._types) > known

    def _from_equals(self, term: t.Term) -> Iterator[tuple[t.Term, Type | None]]:
        pairs: list[tuple[t.Term, t.Term]] = []
        match term:
            case t.Compare("=", left, right) if not isinstance(left, t.Const) and not isinstance(right, t.Const):
                pairs += [(left, right)]
            case t.In(items, members):
                pairs += zip(items, members.vars, strict=False)
            case t.Aggregate(set=members) | t.Top(set=members) | t.Listing(set=members):
                pairs += [pair for measure in _measures(term) for pair in zip(measure.vars, members.vars, strict=False)]
        for first, second in (*pairs, *(pair[::-1] for pair in pairs)):
            if isinstance(first, t.Var) and first not in self._types:
                yield first, self._guess(second)

    def _from_symbol(self, term: t.Term) -> Iterator[tuple[t.Term, Type | None]]:
        match term:
            case t.Apply(word, args) if any(isinstance(arg, t.Var) and arg not in self._types for arg in args):
                symbols = self._signature.symbols(word)
                fitting = [symbol for symbol in symbols if self._fits(symbol, args)]
                if len(symbols) == 1 and len(args) == 2 and word not in _BUILTINS:  # the fault is in an argument
                    fitting = [*symbols]
                if fitting and (len(fitting) == 1 or self._guess(args[0]) or isinstance(args[0], t.Const)):
                    with suppress(FormError):
                        symbol = self._choose(word, fitting, args[0])
                        yield from zip(args, (symbol.domain, symbol.range), strict=False)

    def _guess(self, term: t.Term) -> Type | None:
        if isinstance(term, t.Var):
            return self._types.get(term)
        if term not in self._guesses:
            self._guesses[term] = None
            with suppress(FormError):
                self._guesses[term] = t.type_of(self._value(term))
        return self._guesses[term]

    # Choosing among symbols and bearers

    def _fits(self, symbol: Symbol, args: Sequence[t.Term]) -> bool:
        for arg, wanted in zip(args, (symbol.domain, symbol.range), strict=False):
            if isinstance(wanted, Sort) and isinstance(arg, t.Const):
                if not self._named(str(arg.value), wanted):
                    return False
            elif isinstance(found := self._guess(arg), Sort) and not (
                isinstance(wanted, Sort) and self._signature.overlap(found, wanted)
            ):
                return False
        return True

    def _choose(self, word: str, fitting: Sequence[Symbol], subject: t.Term) -> Symbol:
        """Overloads on classes that overlap are one predicate of a graph, and the subject's own describes it best."""
        if not isinstance(subject, t.Const):
            return min(fitting, key=lambda symbol: symbol.domain is not self._guess(subject))
        if not all(self._signature.overlap(symbol.domain, fitting[0].domain) for symbol in fitting):
            options = " or ".join(show(t.Qualified(symbol.domain.name, str(subject.value))) for symbol in fitting)
            raise FormError(f"`{word}` of {show(subject)} is ambiguous: write {options}")
        return fitting[0]

    def _symbol(self, word: str, args: Sequence[t.Term]) -> Symbol:
        symbols = self._signature.symbols(word)
        if not symbols:
            raise FormError(f"the data has no property or relation called `{word}` that takes {len(args)} argument(s)")
        fitting = [symbol for symbol in symbols if self._fits(symbol, args)]
        return self._choose(word, fitting, args[0]) if fitting else symbols[0]

    def _named(self, label: str, sort: Sort) -> t.Name | None:
        found = [name for name in self._bearers(label) if self._signature.overlap(name.sort, sort)]
        return min(found, key=lambda name: (name.label != label, name.sort is not sort), default=None)

    # Rebuilding

    def question(self, term: t.Term) -> t.Term:
        match term:
            case t.Lambda() | t.Top():
                return self._set(term)
            case t.Listing(members, columns, order):
                keys = tuple(replace(key, measure=self._measure(key.measure)) for key in order)
                return t.Listing(self._set(members), tuple(map(self._measure, columns)), keys)
            case t.Row(values):
                return t.Row(tuple(map(self._value, values)))
        return self._value(term)

    def _set(self, term: t.Set) -> t.Set:
        if isinstance(term, t.Top):
            return replace(term, set=self._set(term.set), measure=self._measure(term.measure))
        body = self._formula(term.body)
        return t.Lambda(tuple(map(self._variable, term.vars)), body)

    def _measure(self, term: t.Lambda) -> t.Lambda:
        return t.Lambda(tuple(map(self._variable, term.vars)), self._value(term.body))

    def _variable(self, var: t.Var) -> t.Var:
        name = var.name.rpartition(_SEPARATOR)[0]
        if var not in self._types:
            raise FormError(f"cannot tell what `{name}` is: give it a class, as in `person({name})`, or a value")
        return t.Var(name, self._types[var])

    def _formula(self, term: t.Term) -> t.Term:
        match term:
            case t.Apply(word, (subject,)) if sort := self._signature.sort(word):
                return t.Is(sort, self._value(subject, sort))
            case t.Apply(word, (_,)) if word != "missing" and not self._signature.symbols(word):
                raise FormError(f"the data has no class called `{word}`")
        return self._value(term)

    def _value(self, term: t.Term, wanted: Type | None = None) -> t.Term:
        match term:
            case t.Var():
                return self._variable(term)
            case t.Const(str(label)) if isinstance(wanted, Sort):
                if name := self._named(label, wanted):
                    return name
                raise FormError(f"no {wanted.phrase} is called {show(term)}")
            case t.Qualified(word, label):
                if sort := self._signature.sort(word):
                    return t.Name((self._named(label, sort) or term).label, sort)
                raise FormError(f"the data has no class called `{word}`")
            case t.Apply():
                return self._application(term)
            case t.Compare(operator, left, right):
                second = self._value(right, self._guess(left))  # in `n = …` a fault here is why n has no type
                return t.Compare(operator, self._value(left, self._guess(right)), second)
            case t.In(items, members):
                return t.In(tuple(map(self._value, items)), self._set(members))
            case t.Aggregate(function, members, measure):
                return t.Aggregate(function, self._set(members), measure and self._measure(measure))
            case t.Exists(variables, body) | t.ForAll(variables, body):
                body = self._formula(body)
                return type(term)(tuple(map(self._variable, variables)), body)
            case t.Not() | t.And() | t.Or():
                return map_children(term, self._formula)
            case t.Const() | t.Call():
                return map_children(term, self._value)
        raise FormError("a set, a list or a row stands where a single value must")

    def _application(self, term: t.Apply) -> t.Term:
        """For an entity the schema's words come first, so a column may be called `year` or `contains`."""
        word, args = term.word, term.args
        builtin = word in _BUILTINS
        on_entity = builtin and (isinstance(self._guess(args[0]), Sort) or isinstance(args[0], t.Const))
        if builtin and not (on_entity and any(self._fits(symbol, args) for symbol in self._signature.symbols(word))):
            match tuple(map(self._value, args)):
                case (subject,) if word == "missing":
                    return t.Missing(subject)
                case values if word in t.FUNCTIONS:
                    return t.Call(word, values)
                case (text, part) if word in t.TEXT_TESTS:
                    return t.Compare(word, text, part)
        symbol = self._symbol(word, args)
        match args:
            case (subject,):
                return t.Get(symbol, self._value(subject, symbol.domain))
            case (subject, target):
                return t.Holds(symbol, self._value(subject, symbol.domain), self._value(target, symbol.range))
        raise FormError(f"`{word}` takes one or two arguments, not {len(args)}")
