"""Add the joins that kbqa missed, and remove those that it should not have made."""

from collections.abc import Sequence

from kbqa.language.wordnet import is_verbal
from kbqa.project import survey
from kbqa.project.derivation import profile_of
from kbqa.project.draft import Draft
from kbqa.project.lookup import find_classes, find_properties, key_pairs, own_name
from kbqa.project.nodes import Text
from kbqa.project.settings import JoinSettings
from kbqa.schema.labels import is_identifier
from kbqa.schema.model import Class, Property, Relation
from kbqa.schema.naming import name_of, phrase_of
from kbqa.schema.storage import Column, ForeignKey


def remove_join(draft: Draft, relation: Relation) -> None:
    """Its columns are again what they would have been without it, unless another join uses them."""
    draft.drop(relation)
    joined = {prop for other in draft.relations for pair in key_pairs(other, draft.induced) for prop in pair}
    for prop in (prop for pair in key_pairs(relation, draft.induced) for prop in pair if prop not in joined):
        table = profile_of(prop.domain, draft.store)
        assert table is not None
        (column,) = (each for each in table.columns if each.name == own_name(prop))
        draft.change(prop, identifier=table.primary_key == (column.name,) or is_identifier(column))
        if draft.free_name(prop.domain, prop.phrase) == name_of(prop.phrase):
            draft.rename(prop, prop.phrase)


def add_join(name: Text, join: JoinSettings, draft: Draft, cls: Class) -> Relation:
    """It takes the place of a relation that has the same name or starts from the same columns."""
    _, target = find_classes(join.table, [draft], in_graph=False)[0]
    columns, keys = _columns(join.columns, draft, cls), _columns(join.keys, draft, target)
    _check_fit(join, columns, keys)
    dangling = survey.count_rows(draft.store, columns, absent_from=keys)
    if dangling and dangling == survey.count_rows(draft.store, columns):
        raise join.table.error(f"no row of {own_name(cls)!r} matches one of {own_name(target)!r} on these columns")

    phrase = phrase_of(name.text)
    for other in draft.relations:
        same_start = columns == tuple(prop for prop, _ in key_pairs(other, draft.induced))
        if other.domain is cls and (same_start or other.name == name_of(phrase)):
            remove_join(draft, other)
    for prop in columns:
        if draft.edited(prop).name == name_of(phrase):  # `buyer` leads to a customer, and `buyer-id` to a number
            draft.rename(prop, f"{phrase} id")
    if draft.free_name(cls, phrase) != name_of(phrase):
        raise name.error(f"{own_name(cls)!r} has a column called {name.text!r}: give the relation another name")
    for prop in (*columns, *keys):
        draft.change(prop, identifier=True)
    relation = Relation(
        name=name_of(phrase),
        phrase=phrase,
        verbal=is_verbal(phrase),
        domain=cls,
        range=target,
        storage=ForeignKey(_stored(columns), _stored(keys)),
        single=survey.is_unique(draft.store, keys),
        exclusive=survey.is_unique(draft.store, columns),
        dangling=dangling,
    )
    draft.members.append(relation)
    return relation


def _columns(names: Sequence[Text], draft: Draft, cls: Class) -> tuple[Property, ...]:
    found = tuple(find_properties(name, [(draft, cls)])[0][1] for name in names)
    for name, prop in zip(names, found, strict=True):
        if not isinstance(prop.storage, Column):
            raise name.error(f"{name.text!r} is not a column of a table, and only those can be joined")
    return found


def _check_fit(join: JoinSettings, columns: Sequence[Property], keys: Sequence[Property]) -> None:
    if columns == keys:
        raise join.table.error("a column cannot be joined to itself")
    for name, column, key in zip(join.columns, columns, keys, strict=True):
        if column.range is not key.range:
            kinds = f"{own_name(column)!r} holds {column.range}s and {own_name(key)!r} holds {key.range}s"
            raise name.error(f"{kinds}: give both the same `type`")


def _stored(props: Sequence[Property]) -> tuple[Column, ...]:
    return tuple(prop.storage for prop in props if isinstance(prop.storage, Column))
