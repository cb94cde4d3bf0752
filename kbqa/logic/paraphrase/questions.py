"""Lay out a whole question: what is shown, of what or for each what, and in which order."""

from collections.abc import Sequence
from dataclasses import replace

from kbqa.logic import terms as t
from kbqa.logic.paraphrase import nouns, values
from kbqa.logic.paraphrase.context import Context
from kbqa.logic.paraphrase.english import series
from kbqa.logic.paraphrase.idioms import mentions
from kbqa.logic.traverse import apply, substitute, walk
from kbqa.logic.types import Scalar


def paraphrase(form: t.Term) -> str:
    match form:
        case t.Lambda() | t.Top():
            return _listing(t.Listing(form))
        case t.Listing():
            return _listing(form)
        case t.Row(row) if all(isinstance(each, t.Aggregate) for each in row):
            return f"the {values.measures(row, Context())}"
        case t.Row(row):
            return str(series(values.value(each, Context()) for each in row))
    return str(values.value(form, Context()))


def _listing(form: t.Listing) -> str:
    members, computed = _without_computed(form.set)
    columns = [apply(column, form.set.vars) for column in form.columns] or [*form.set.vars]
    shown = [substitute(column, computed) for column in columns]
    score = apply(members.measure, members.vars) if isinstance(members, t.Top) else None
    if isinstance(score, t.Aggregate) and shown == [*members.vars, score]:  # it is long, and has just been said
        text = f"{_table(members, members.vars, Context())}, with that figure"
    else:
        text = _table(members, shown, Context())
    order = [(apply(key.measure, form.set.vars), key.descending) for key in form.order]
    if isinstance(members, t.Top) and isinstance(score, t.Aggregate) and order == [(score, members.descending)]:
        return f"{text}, in that order"
    context = Context().about(nouns.nouns_of(members))
    keys = []
    for key in form.order:
        said = values.measure(substitute(apply(key.measure, form.set.vars), computed), context)
        keys.append(said.after("descending" * key.descending))
    return f"{text}, sorted by {series(keys, 'and then')}" if keys else text


def _without_computed(members: t.Set) -> tuple[t.Set, dict[t.Var, t.Term]]:
    """A last variable that only holds a value of the others is a column, not a member."""
    if isinstance(members, t.Lambda) and members.vars[1:]:
        *keys, last = members.vars
        for part in (parts := t.conjuncts(members.body)):
            match part:
                case t.Compare("=", t.Var(type=Scalar()) as var, value) if var == last and not mentions(value, [var]):
                    rest = [substitute(each, {var: value}) for each in parts if each is not part]
                    remaining, computed = _without_computed(t.Lambda(tuple(keys), t.conjoin(rest)))
                    return remaining, computed | {var: substitute(value, computed)}
    return members, {}


def _table(members: t.Set, shown: Sequence[t.Term], context: Context) -> str:
    others = [each for each in shown if each not in members.vars]
    aggregates = (term for each in others for term in walk(each) if isinstance(term, t.Aggregate))
    grouped = any(mentions(aggregate, members.vars[-1:]) for aggregate in aggregates)
    if isinstance(members, t.Lambda) and not grouped and _has_own_rows(members):
        return _nested(members, shown, context)
    things, several = nouns.definite(members, context, beside=others), nouns.is_several(members)
    if not others:
        return str(things)
    said = values.measures(others, context.about(nouns.nouns_of(members), several=several))
    if isinstance(members, t.Lambda) and (grouped or members.vars[1:]) and several:
        each = nouns.describe(members, context, several=False, beside=others)
        plain = not said.tail and all(isinstance(column, t.Aggregate | t.Get) for column in others)
        return f"the {said}{'' if plain else ','} for each {each}"
    if len(others) < len(shown):
        return f"{things}, with {'their' if several else 'its'} {said}"
    return f"the {said}, for {things}" if grouped else f"the {said.closed} of {things}"


def _has_own_rows(members: t.Lambda) -> bool:
    """Whether the last of several variables is chosen for each of the others, and is not just one more key."""
    last = members.vars[-1]
    chosen = any(isinstance(part, t.In) and last in part.items for part in t.conjuncts(members.body))
    return len(members.vars) > 1 and (chosen or not isinstance(last.type, Scalar))


def _nested(members: t.Lambda, shown: Sequence[t.Term], context: Context) -> str:
    """Such as "for each continent, the country with the highest population"."""
    last, parts = members.vars[-1], t.conjuncts(members.body)
    keys = {key: noun for key, noun in nouns.nouns_of(members).items() if key != last}
    own = [part for part in parts if mentions(part, [last])]
    each = nouns.qualified(keys, [part for part in parts if part not in own], context, several=False, beside=own)
    chosen: t.Set = t.Lambda((last,), t.conjoin(own))
    match own:
        case [t.In((item,), t.Top(t.Lambda() as rivals) as best)] if item == last and not mentions(best, [last]):
            chosen = replace(best, set=t.Lambda((last,), apply(rivals, (last,))))
    return f"for each {each}, {_table(chosen, [value for value in shown if value not in keys], context.about(keys))}"
