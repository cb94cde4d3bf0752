"""Say an atom, or a few on one value, as a subject and a predicate."""

from collections.abc import Sequence
from typing import NamedTuple

from kbqa.logic import terms as t
from kbqa.logic.paraphrase import nouns, values
from kbqa.logic.paraphrase.context import Context
from kbqa.logic.paraphrase.english import Phrase, conjugated, copula, indefinite, literal, series, wording
from kbqa.logic.paraphrase.idioms import date_of_period, is_label
from kbqa.logic.types import Scalar

_MIRRORED = {"=": "=", "≠": "≠", "<": ">", "≤": "≥", ">": "<", "≥": "≤"}


class Statement(NamedTuple):
    subject: t.Term
    rest: Phrase
    verb: str = ""  # or else "is"
    negated: bool = False

    def predicate(self, several: bool) -> Phrase:
        if self.verb:
            return self.rest.after(conjugated(self.verb, several=several, negated=self.negated))
        return self.rest.after(copula(several=several, negated=self.negated))


def as_statement(formula: t.Term, context: Context) -> Statement | None:
    match formula:
        case t.Missing(subject):
            return Statement(subject, Phrase("missing"))
        case t.Not(t.Missing(subject)):
            return Statement(subject, Phrase("known"))
        case t.Not(t.Is() | t.Holds() | t.Compare() | t.In() as atom) if said := as_statement(atom, context):
            return said._replace(negated=True)
        case t.Is(sort, subject):
            return Statement(subject, indefinite(Phrase(sort.phrase)))
        case t.Holds(symbol, subject, target) if symbol.verbal:
            return Statement(subject, values.value(target, context), symbol.phrase)
        case t.Holds(symbol, subject, target):
            return Statement(
                t.Get(symbol, subject),
                _object(t.Get(symbol, subject), target, context),
                "includes" * (not symbol.single),
            )
        case t.In((item,), members):
            best = isinstance(members, t.Top) and members.k == 1
            return Statement(item, nouns.definite(members, context).after("" if best else "one of"))
        case t.In((first, *others), members):
            company = series(values.value(each, context) for each in others).closed
            return Statement(first, nouns.definite(members, context).after(f"with {company} among"))
        case t.Compare(test, text, part) if test in t.TEXT_TESTS:
            return Statement(text, values.value(part, context), wording("text_tests")[test])
        case t.Compare(operator, t.Call("-", (left, right)), t.Const(0)):
            return _comparison(operator, left, [right], context)
        case t.Compare(operator, left, right):
            if isinstance(left, t.Const) or (context.owns(right) and not context.owns(left)):
                return _comparison(_MIRRORED[operator], right, [left], context)
            return _comparison(operator, left, [right], context)
        case t.Or((t.Compare("=", left), *_) as parts):
            options = [each.right for each in parts if isinstance(each, t.Compare) and _fixes(each, left)]
            return _comparison("=", left, options, context) if len(options) == len(parts) else None
        case t.And((t.Compare("≥", left, t.Const() as low), t.Compare("≤", same, t.Const() as high))) if left == same:
            bounds = (_object(left, each, context).head for each in (low, high))
            return Statement(date_of_period(left) or left, Phrase("from {} to {}".format(*bounds)))
    return None


def merge_ranges(parts: Sequence[t.Term]) -> list[t.Term]:
    """Conjuncts, with each lower bound and the upper bound after it as one."""
    merged: list[t.Term] = []
    for part in parts:
        match merged[-1:], part:
            case [t.Compare("≥", left, t.Const()) as low], t.Compare("≤", same, t.Const()) if left == same:
                merged[-1] = t.And((low, part))
            case _:
                merged.append(part)
    return merged


def _fixes(comparison: t.Compare, value: t.Term) -> bool:
    return comparison.operator == "=" and comparison.left == value and isinstance(comparison.right, t.Const | t.Name)


def _comparison(operator: str, left: t.Term, options: Sequence[t.Term], context: Context) -> Statement:
    said = series((_object(left, each, context) for each in options), "or")
    written = [each.value for each in options if isinstance(each, t.Const)]
    match left:
        case t.Call() if written and (date := date_of_period(left)):
            return Statement(date, said.after(wording("comparisons_of_periods")[operator]))
        case t.Call("month", (date,)) if operator == "=" and written and set(written) <= set(range(1, 13)):
            return Statement(date, series((Phrase(wording("months")[int(n) - 1]) for n in written), "or").after("in"))
        case t.Get(symbol, entity) if is_label(symbol) and operator == "=" and written:
            return Statement(entity, said.after("named" * isinstance(entity, t.Var)))
    group = "comparisons_of_dates" if t.type_of(left) is Scalar.DATE else "comparisons"
    return Statement(left, said.after(wording(group)[operator]))


def _object(subject: t.Term, term: t.Term, context: Context) -> Phrase:
    """What the subject already shows is left out: the class of a name, and that a date is no mere text."""
    match term:
        case t.Name(label) if isinstance(subject, t.Get):
            return Phrase(literal(label))
        case t.Const(str(text)) if t.type_of(subject) is Scalar.DATE or isinstance(subject, t.Call):
            return Phrase(text)
    return values.value(term, context)
