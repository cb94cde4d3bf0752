"""Say a formula: as a clause after the noun for its topic ("whose area is more than 5"), or as a sentence."""

from collections.abc import Sequence
from itertools import pairwise

from kbqa.logic import terms as t
from kbqa.logic.paraphrase import nouns, values
from kbqa.logic.paraphrase.comparisons import as_statement, merge_ranges
from kbqa.logic.paraphrase.context import Context
from kbqa.logic.paraphrase.english import Phrase, conjugated, copula, indefinite, plural, series
from kbqa.logic.paraphrase.idioms import is_plain, mentions
from kbqa.logic.paraphrase.ties import without_definitions
from kbqa.logic.traverse import free_vars, fresh, substitute
from kbqa.logic.types import Scalar


def describe(conditions: Sequence[t.Term], context: Context) -> str:
    """All that is said of the topic after its noun."""
    return str(_joined(merge_ranges(conditions), "and", context)) if conditions else ""


def sentence(formula: t.Term, context: Context) -> Phrase:
    if statement := as_statement(formula, context):
        subject = statement.subject
        several = context.several and context.is_topic(subject)
        said = ("they" if several else "it") if context.is_topic(subject) else values.value(subject, context).closed
        return statement.predicate(several).after(said)
    match formula:
        case t.Exists() | t.Not(t.Exists()):
            found = formula.body if isinstance(formula, t.Not) else formula
            assert isinstance(found, t.Exists)
            return _some(found.vars[0], found, context, negated=found is not formula).after("there is")
        case t.ForAll(variables, t.Or((t.Not(condition), consequence))):
            members = t.Lambda(variables, condition)
            every = nouns.describe(members, context, several=False).closed
            return Phrase(f"every {every} is one", describe([consequence], context.about(nouns.nouns_of(members))))
        case t.ForAll(variables, body):
            return sentence(t.Not(t.Exists(variables, t.Not(body))), context)
        case t.Not(t.Not(body)):
            return sentence(body, context)
        case t.Not(body):
            return Phrase("it is false that", str(sentence(body, context)))
    assert isinstance(formula, t.And | t.Or), f"not a checked formula: {formula}"
    said_parts = [_grouped(part, sentence(part, context), context) for part in formula.parts]
    return series(said_parts, "and" if isinstance(formula, t.And) else "or")


def _joined(parts: Sequence[t.Term], connective: str, context: Context) -> Phrase:
    """What begins with "of" comes first and what is open-ended last. A run of clauses shares its "whose"."""
    said = [_grouped(part, _clause(part, context), context, alone=not parts[1:]) for part in parts]
    said.sort(key=lambda clause: (not clause.head.startswith("of "), bool(clause.tail)))
    shortened = said[:1]
    for previous, clause in pairwise(said):
        shares = previous.head.startswith("whose ") and connective == "and" and not previous.tail
        shortened.append(Phrase(clause.head.removeprefix("whose "), clause.tail) if shares else clause)
    return series(shortened, connective)


def _grouped(part: t.Term, said: Phrase, context: Context, *, alone: bool = False) -> Phrase:
    compound = isinstance(part, t.And | t.Or) and not alone and not as_statement(part, context)
    return Phrase(f"({said})") if compound else said


def _clause(formula: t.Term, context: Context) -> Phrase:
    negated = isinstance(formula, t.Not)
    positive = _in_steps(formula.body if isinstance(formula, t.Not) else formula, context)
    match positive:
        case t.Holds(symbol, subject, target) if context.is_topic(target) and not context.is_topic(subject):
            return _backwards(positive, context, negated=negated)
        case t.Holds(symbol, subject, target) if (
            is_plain(symbol) and context.is_topic(subject) and (target in context.introduced or not symbol.single)
        ):
            return values.value(target, context).after("without" if negated else "with")
        case t.Exists() if linked := _linked(positive, context, negated=negated):
            return linked
    if statement := as_statement(formula, context):
        if context.is_topic(statement.subject):
            return statement.predicate(context.several).after("that")
        if context.owns(statement.subject):
            return statement.predicate(False).after("whose", values.measure(statement.subject, context).closed)
    elif isinstance(formula, t.And | t.Or):
        parts = merge_ranges(formula.parts) if isinstance(formula, t.And) else formula.parts
        return _joined(parts, "and" if isinstance(formula, t.And) else "or", context)
    return sentence(formula, context).after("where")


def _in_steps(formula: t.Term, context: Context) -> t.Term:
    """A verb makes a poor noun: not "whose traverse borders …", but "that traverse a state that borders …"."""
    variables, parts = (formula.vars, t.conjuncts(formula.body)) if isinstance(formula, t.Exists) else ((), (formula,))
    for part in parts:
        match part:
            case t.Holds(symbol, t.Get(verb, start), end) if verb.verbal and context.is_topic(start):
                step = fresh(t.Var("step", verb.range), {*context.nouns, *variables})
                steps = (t.Holds(verb, start, step), t.Holds(symbol, step, end))
                return t.Exists((step, *variables), t.And((*steps, *(each for each in parts if each is not part))))
    return formula


def _backwards(link: t.Holds, context: Context, *, negated: bool) -> Phrase:
    """The topic is the object."""
    symbol, other = link.symbol, values.value(link.subject, context)
    if symbol.verbal:
        return Phrase(f"that {other.closed} {conjugated(symbol.phrase, negated=negated)}")
    if is_plain(symbol) and symbol.domain is not symbol.range:
        return other.after("not" * negated, "with" if link.subject in context.introduced else "of")
    role = Phrase(plural(symbol.phrase) if context.several and not symbol.single else symbol.phrase)
    role = role.after("the") if symbol.single else role if context.several else indefinite(role)
    return other.after("that", copula(several=context.several, negated=negated), role.head, "of")


def _linked(found: t.Exists, context: Context, *, negated: bool) -> Phrase | None:
    """Say what exists where it is first related to the topic: "that border a state whose …"."""
    parts = t.conjuncts(found.body)
    if not set(found.vars).isdisjoint(context.topic):
        return None
    if said := _values_of(found, context, negated=negated):
        return said
    for link in parts:
        if not isinstance(link, t.Holds):
            continue
        for near, far in ((link.subject, link.object), (link.object, link.subject)):
            ours = context.is_topic(near) or (near is link.subject and context.owns(near))
            if isinstance(far, t.Var) and far in found.vars and ours and not mentions(near, found.vars):
                rest = t.Exists(found.vars, t.And(tuple(part for part in parts if part is not link)))
                stand_in = fresh(far, {*context.nouns, *free_vars(found)})
                other = _some(far, rest, context, negated=negated)
                return _clause(substitute(link, {far: stand_in}), context.introducing(stand_in, other))
    return None


def _values_of(found: t.Exists, context: Context, *, negated: bool) -> Phrase | None:
    """The topic is what some rows have in a column: "(the countries) of customers whose …"."""
    rest = without_definitions(found, context.keys)
    if rest is None or not all(isinstance(var.type, Scalar) for var in context.topic):
        return None
    members = _first_of(found.vars[0], t.Exists(found.vars, t.And(tuple(rest))))
    if negated:
        return nouns.describe(members, context, several=False).after("of no")
    if nouns.is_several(members):
        return nouns.describe(members, context).after("of")
    return nouns.definite(members, context).after("of")


def _some(var: t.Var, found: t.Exists, context: Context, *, negated: bool) -> Phrase:
    phrase = nouns.describe(_first_of(var, found), context, several=False)
    return phrase.after("no") if negated else indefinite(phrase)


def _first_of(var: t.Var, found: t.Exists) -> t.Lambda:
    """The other variables are spoken of within the description of this one."""
    parts, others = t.conjuncts(found.body), tuple(each for each in found.vars if each != var)
    inner = [part for part in parts if mentions(part, others)]
    outer = [part for part in parts if part not in inner]
    return t.Lambda((var,), t.conjoin([*outer, *([t.Exists(others, t.conjoin(inner))] if inner else [])]))
