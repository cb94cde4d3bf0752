"""Say a value: with its determiner ("its area", "the number of rivers"), or bare to follow "whose" or "highest"."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from kbqa.logic import terms as t
from kbqa.logic.paraphrase import clauses, nouns
from kbqa.logic.paraphrase.context import Context
from kbqa.logic.paraphrase.english import Phrase, literal, plural, series, spaced, wording
from kbqa.logic.paraphrase.headings import is_arithmetic, statistic
from kbqa.logic.paraphrase.idioms import (
    Contrast,
    as_contrast,
    as_growth,
    as_percentage,
    as_share,
    date_of_period,
    has_aggregate,
    is_label,
    mentions,
)
from kbqa.logic.paraphrase.ties import untied
from kbqa.logic.traverse import apply
from kbqa.logic.types import Sort, Symbol


def value(term: t.Term, context: Context) -> Phrase:
    return _say(term, context, bare=False)


def measure(term: t.Term, context: Context) -> Phrase:
    if isinstance(term, t.Var) and term in context.topic:
        return Phrase(context.nouns[term])
    return _say(term, context, bare=True)


def measures(terms: Sequence[t.Term], context: Context) -> Phrase:
    """Several, bare. Statistics of one set name it once: "lowest age and highest age of cooks"."""

    def runs() -> Iterator[Phrase]:
        for members, run in groupby(terms, key=lambda term: _set_of_simple_statistic(term, context)):
            if not members:
                yield from (measure(term, context) for term in run)
            elif aggregates := [term for term in run if isinstance(term, t.Aggregate)]:
                statistics = series(_statistic(each, context) for each in aggregates)
                yield members_of(members, context).after(statistics.closed, "of")

    return series(runs())


def members_of(members: t.Set, context: Context, *, several: bool = True) -> Phrase:
    """What an aggregate ranges over, saying so where that is not only what belongs to the topic."""
    phrase = nouns.describe(untied(members, context.keys), context, several=several)
    across = [Phrase(plural(context.nouns[key])) for key in context.topic if not mentions(members, [key])]
    if isinstance(members, t.Top):
        phrase = phrase.after("the")
    if not across:
        return phrase
    if len(across) == len(context.topic) and several and not isinstance(members, t.Top):
        return phrase.after("all")
    return Phrase(f"{phrase.closed} across all {series(across)}")


def _say(term: t.Term, context: Context, *, bare: bool) -> Phrase:
    the = "" if bare else "the"
    match term:
        case t.Var():
            return context.reference(term)
        case t.Const(constant):
            return Phrase(literal(constant))
        case t.Name(label, sort):
            return Phrase(f"the {sort.phrase} {literal(label)}")
        case t.Get(symbol, subject) if context.is_topic(subject):
            return Phrase(_role(symbol)).after("" if bare else "their" if context.several else "its")
        case t.Get(symbol, subject) if isinstance(subject, t.Name) or (bare and not context.owns(term)):
            return value(subject, context).after(the, _role(symbol), "of")
        case t.Get(symbol, subject):
            return Phrase(f"{_say(subject, context, bare=bare).closed}'s {_role(symbol)}")
        case t.Call("days", (start, end)):
            first, last = (_operand(each, context, bare=bare) for each in (start, end))
            return last.after(the, "number of days from", first.closed, "to")
        case t.Call(function, (argument,)):
            return _operand(argument, context, bare=bare).after(the, wording("functions")[function], "of")
        case t.Call():
            return _percentage(term, context, bare=bare) or _arithmetic(term, context, bare=bare)
        case t.Aggregate():
            return _aggregate(term, context).after(the)
    return Phrase("whether", str(clauses.sentence(term, context)))


def _role(symbol: Symbol) -> str:
    """A verb that has to serve as a noun is quoted."""
    return literal(symbol.phrase) if symbol.verbal and isinstance(symbol.range, Sort) else symbol.phrase


def _operand(term: t.Term, context: Context, *, bare: bool) -> Phrase:
    phrase = _say(term, context, bare=bare and context.owns(term))
    return Phrase(f"({phrase})") if is_arithmetic(term) else phrase


def _arithmetic(term: t.Call, context: Context, *, bare: bool) -> Phrase:
    left, right = term.args
    sign, word = wording("arithmetic")[term.function]
    if contrast := as_contrast(left, right):
        shared, first, second = _contrasted(contrast, context)
        return Phrase(f"{shared} for {first} {word} that for {second}").after("" if bare else "the")
    if not has_aggregate(term):
        return _operand(right, context, bare=bare).after(_operand(left, context, bare=bare).closed, sign)
    return _operand(right, context, bare=False).after(_operand(left, context, bare=bare).closed, word)


def _percentage(term: t.Call, context: Context, *, bare: bool) -> Phrase | None:
    the = "" if bare else "the"
    if share := as_share(term):
        members, conditions = share
        some = clauses.describe(conditions, context.about(nouns.nouns_of(members), several=True))
        every = members_of(members, context)
        if every.tail:
            return every.after(the, f"percentage {some} among")
        return Phrase(f"percentage of {every}", some).after(the)
    if growth := as_growth(term):
        if contrast := as_contrast(*growth):
            shared, first, second = _contrasted(contrast, context)
            return Phrase(f"percentage change in the {shared} from {first} to {second}").after(the)
        old, new = (_operand(each, context, bare=False) for each in growth)
        return new.after(the, "percentage change from", old.closed, "to")
    if percentage := as_percentage(term):
        part, whole = percentage
        return _operand(whole, context, bare=bare and not has_aggregate(whole)).after(
            _operand(part, context, bare=bare).closed, "as a percentage of"
        )
    return None


def _contrasted(contrast: Contrast, context: Context) -> tuple[str, str, str]:
    """Such as "average age of cooks", 'rank "first"' and '"second"'."""
    shared, varied, first, second = contrast
    what = measure(date_of_period(varied) or varied, context.about(nouns.nouns_of(shared.set))).closed
    named = isinstance(varied, t.Get) and is_label(varied.symbol) and isinstance(varied.subject, t.Var)
    return _aggregate(shared, context).closed, spaced("" if named else what, literal(first)), literal(second)


def _aggregate(term: t.Aggregate, context: Context) -> Phrase:
    if not term.measure:
        return members_of(term.set, context).after("number of", "combinations of" * bool(term.set.vars[1:]))
    if _set_of_simple_statistic(term, context):
        return members_of(term.set, context).after(_statistic(term, context).closed, "of")
    return members_of(term.set, context, several=False).after(_statistic(term, context).closed, "per")


def _set_of_simple_statistic(term: t.Term, context: Context) -> t.Set | None:
    match term:
        case t.Aggregate(_, members, t.Lambda() as measured) if not mentions(measured, context.topic):
            return None if has_aggregate(measured) else members
    return None


def _statistic(term: t.Aggregate, context: Context) -> Phrase:
    """Such as "average age", without what it is of."""
    assert term.measure
    body = apply(term.measure, term.set.vars)
    what, word = measure(body, context.about(nouns.nouns_of(term.set))), statistic(term)
    if is_arithmetic(body):
        what = Phrase(f"({what})")
    return what.after("summed" if word == "total" == what.head.partition(" ")[0] else word)
