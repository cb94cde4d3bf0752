"""Say a set as a noun phrase: "states that border Texas"."""

from collections.abc import Sequence

from kbqa.logic import terms as t
from kbqa.logic.paraphrase import clauses, values
from kbqa.logic.paraphrase.context import Context
from kbqa.logic.paraphrase.english import Phrase, literal, plural, series, spaced
from kbqa.logic.paraphrase.headings import heading
from kbqa.logic.paraphrase.idioms import is_label
from kbqa.logic.paraphrase.ties import Keys, is_implied, key_noun
from kbqa.logic.traverse import apply, definitions
from kbqa.logic.types import Scalar, Sort


def nouns_of(members: t.Set) -> Keys:
    """What each variable is called: after its class, or after the value that it equals."""
    if isinstance(members, t.Top):
        return nouns_of(members.set)
    return {var: _noun(var, members.body) for var in members.vars}


def describe(members: t.Set, context: Context, *, several: bool = True, beside: Sequence[t.Term] = ()) -> Phrase:
    """Without an article. What the values `beside` it say of its members is not said again."""
    if isinstance(members, t.Top):
        return _top(members, context, beside)
    return qualified(nouns_of(members), t.conjuncts(members.body), context, several=several, beside=beside)


def qualified(
    nouns: Keys, conditions: Sequence[t.Term], context: Context, *, several: bool, beside: Sequence[t.Term]
) -> Phrase:
    inner = context.about(nouns, several=several)
    parts = [part for part in conditions if not _is_class(part, nouns)]
    name = next(filter(None, (_name(part, inner.topic) for part in parts)), "")
    parts = [part for part in parts if not name or _name(part, inner.topic) != name]
    implied = [part for part in parts if is_implied(part, nouns, [*beside, *parts])]
    tail = clauses.describe([part for part in parts if part not in implied], inner)
    if implied and any(isinstance(var.type, Sort) for var in nouns):
        tail = spaced("that have any" if several else "that has any", tail and "and", tail)
    return Phrase(spaced(_together(nouns, several=several), name and "named" * several, name), tail)


def definite(members: t.Set, context: Context, beside: Sequence[t.Term] = ()) -> Phrase:
    return describe(members, context, several=is_several(members), beside=beside).after("the")


def is_several(members: t.Set) -> bool:
    if isinstance(members, t.Top):
        return members.k > 1
    return not any(_name(part, members.vars) for part in t.conjuncts(members.body))


def _top(best: t.Top, context: Context, beside: Sequence[t.Term]) -> Phrase:
    several, nouns, score = best.k > 1, nouns_of(best), apply(best.measure, best.vars)
    winners = spaced(str(best.k) * several, _together(nouns, several=several))
    ranking = _ranking(score, best.descending, context.about(nouns, several=several))
    rivals, everything = describe(best.set, context, beside=[score, *beside]), _together(nouns, several=True)
    if rivals == Phrase(everything):
        return Phrase(winners, f"with the {ranking}")
    among = f"the {rivals}" if isinstance(best.set, t.Top) else f"those{str(rivals).removeprefix(everything)}"
    return Phrase(winners, f"with the {ranking.closed} among {among}")


def _ranking(score: t.Term, descending: bool, context: Context) -> Phrase:
    match score:
        case t.Aggregate("count", counted) if context.owns(score) and not counted.vars[1:]:
            return values.members_of(counted, context).after("most" if descending else "fewest")
        case t.Aggregate(function) if function == ("max" if descending else "min"):
            return values.measure(score, context)
    ends = ("earliest", "latest") if t.type_of(score) is Scalar.DATE else ("lowest", "highest")
    return values.measure(score, context).after(ends[descending])


def _together(nouns: Keys, *, several: bool) -> str:
    return series(Phrase(plural(noun) if several else noun) for noun in nouns.values()).head


def _noun(var: t.Var, body: t.Term) -> str:
    if isinstance(var.type, Sort):
        classes = (part.sort for part in t.conjuncts(body) if isinstance(part, t.Is) and part.subject == var)
        return next(classes, var.type).phrase
    return next(filter(None, map(key_noun, definitions(var, body))), None) or heading(var, body)


def _is_class(part: t.Term, nouns: Keys) -> bool:
    return isinstance(part, t.Is) and isinstance(part.subject, t.Var) and nouns.get(part.subject) == part.sort.phrase


def _name(part: t.Term, members: tuple[t.Var, ...]) -> str | None:
    match part:
        case t.Compare("=", t.Get(symbol, subject), t.Const(label)) | t.Holds(symbol, subject, t.Const(label)):
            return literal(label) if members == (subject,) and is_label(symbol) else None
    return None
