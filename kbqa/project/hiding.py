"""Take hidden columns out of a schema, with everything through which their values could still be seen."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from kbqa.project.derivation import origins, profile_of
from kbqa.project.draft import Draft
from kbqa.project.lookup import key_pairs, own_name, stored_in
from kbqa.project.nodes import Text
from kbqa.resources import ontology
from kbqa.schema.graph_phrases import local_phrase
from kbqa.schema.graph_triples import terms
from kbqa.schema.model import Property, Schema
from kbqa.schema.storage import Column, Joined, Literals, Table


def hide(draft: Draft, asked: Mapping[Property, Text]) -> None:
    """`asked` says where each property was hidden, for the cases in which it cannot be."""
    made_from = origins(draft.store) | _joined_names(draft.induced)
    hidden = {each: where for prop, where in asked.items() for each in (prop, *made_from.get(prop, ()))}
    for prop in (queue := list(hidden)):
        made = (other for other, parts in made_from.items() if prop in parts)
        copies = [copy for copy in dict.fromkeys([*made, *_copies(draft, prop)]) if copy not in hidden]
        hidden |= dict.fromkeys(copies, hidden[prop])
        queue += copies
    for relation in draft.relations:
        if any(column in hidden and key not in hidden for column, key in key_pairs(relation, draft.induced)):
            draft.drop(relation)  # following it would tell the hidden value
    for prop, where in hidden.items():
        if _labels_nodes(prop, draft):
            raise where.error(f"{own_name(prop)!r} cannot be hidden: a graph's entities are shown by their labels")
        if draft.label(prop.domain) == prop:
            draft.change(prop.domain, label=None)
        draft.drop(prop)
        for part in made_from.get(prop, ()):
            draft.change(part, superseded=False)
    _drop_emptied_tables(draft, made_from)
    for prop, where in hidden.items():
        table = draft.edited(prop.domain).storage
        if prop.domain in draft.classes and isinstance(table, Table) and own_name(prop) in table.key:
            draft.change(prop.domain, storage=replace(table, key=_other_key(draft, prop, table, where)))


def _joined_names(schema: Schema) -> dict[Property, list[Property]]:
    return {
        prop: [part for column in prop.storage.columns for part in stored_in(column.name, prop.domain, schema)]
        for prop in schema.properties
        if isinstance(prop.storage, Joined)
    }


def _drop_emptied_tables(draft: Draft, made_from: Collection[Property]) -> None:
    """A derived table goes with the last column that it was made for, and takes its link table along."""
    derived = [cls for cls in draft.classes if (table := profile_of(cls, draft.store)) and table.derived]
    for cls in derived:
        own = [prop for prop in made_from if prop.domain is cls]
        if own and set(own).isdisjoint(draft.members):
            links = {each.domain for each in draft.relations if each.range is cls and each.domain in derived}
            for each in (cls, *links):
                draft.drop_class(each)


def _copies(draft: Draft, prop: Property) -> Iterator[Property]:
    """The columns that refer to a key, and the subproperties and superproperties in a graph."""
    for relation in draft.relations:
        yield from (column for column, key in key_pairs(relation, draft.induced) if key is prop)
    for other in draft.induced.properties:
        match prop.storage, other.storage:
            case Literals(a), Literals(b) if set(a) & set(b) and draft.induced.overlap(prop.domain, other.domain):
                yield other


def _labels_nodes(prop: Property, draft: Draft) -> bool:
    """The store of a graph looks names up by itself, whatever the schema says."""
    if not isinstance(prop.storage, Literals):
        return False
    phrases = ontology("rdf")["phrases"]
    naming = {*phrases["label"], *phrases["given_name"], *phrases["family_name"]}
    by_name = any(iri in terms("label") or local_phrase(iri) in naming for iri in prop.storage.iris)
    return by_name or draft.label(prop.domain) is prop


def _other_key(draft: Draft, hidden: Property, table: Table, where: Text) -> tuple[str, ...]:
    """A row that has no label is shown by its key, so that must not be a hidden one."""
    cls = hidden.domain
    if (label := draft.label(cls)) and label.present == cls.size:
        return table.key
    for prop in draft.induced.properties_of(cls):
        if prop in draft.members and isinstance(prop.storage, Column) and prop.distinct == cls.size:
            return (prop.storage.name,)
    if (profile := profile_of(cls, draft.store)) and profile.row_id and own_name(hidden) not in profile.row_id:
        is_row_id = draft.store.dialect == "sqlite" and hidden.whole and profile.primary_key == table.key
        if not is_row_id:
            return profile.row_id
    raise where.error(f"the rows of {table.name!r} are shown by a hidden key: set `label` to a column that none lacks")
