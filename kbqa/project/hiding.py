"""Take hidden columns out of a schema, with everything through which their values could still be seen."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from kbqa.project.draft import Draft
from kbqa.project.lookup import key_pairs, own_name
from kbqa.project.nodes import Text
from kbqa.resources import ontology
from kbqa.schema.graph_phrases import local_phrase
from kbqa.schema.graph_triples import terms
from kbqa.schema.model import Class, Property
from kbqa.schema.storage import Column, Joined, Literals, Table


def hide(draft: Draft, asked: Mapping[Property, Text]) -> None:
    """`asked` says where each property was hidden, for the cases in which it cannot be."""
    hidden, queue = dict(asked), list(asked)
    for prop in queue:
        copies = [copy for copy in dict.fromkeys(_copies(draft, prop)) if copy not in hidden]
        hidden |= dict.fromkeys(copies, hidden[prop])
        queue += copies
    for relation in draft.relations:
        if any(column in hidden and key not in hidden for column, key in key_pairs(relation, draft.induced)):
            draft.drop(relation)  # following it would tell the hidden value
    for prop, where in hidden.items():
        if _labels_nodes(prop, draft):
            raise where.error(f"{own_name(prop)!r} cannot be hidden: a graph's entities are shown by their labels")
        if draft.label(prop.domain) is prop:
            draft.change(prop.domain, label=None)
        draft.drop(prop)
    for prop, where in hidden.items():
        if isinstance(table := draft.edited(prop.domain).storage, Table) and own_name(prop) in table.key:
            draft.change(prop.domain, storage=replace(table, key=_other_key(draft, prop.domain, table, where)))


def _copies(draft: Draft, prop: Property) -> Iterator[Property]:
    """The properties that hold the values of this one, or values made from them."""
    for relation in draft.relations:
        yield from (column for column, key in key_pairs(relation, draft.induced) if key is prop)
    for other in draft.induced.properties:
        if draft.induced.overlap(prop.domain, other.domain):
            match prop.storage, other.storage:
                case Column(name), Joined(parts) if any(part.name == name for part in parts):
                    yield other
                case Literals(iris), Literals(others) if set(iris) & set(others):
                    yield other


def _labels_nodes(prop: Property, draft: Draft) -> bool:
    """The store of a graph looks names up by itself, whatever the schema says."""
    if not isinstance(prop.storage, Literals):
        return False
    phrases = ontology("rdf")["phrases"]
    naming = {*phrases["label"], *phrases["given_name"], *phrases["family_name"]}
    by_name = any(iri in terms("label") or local_phrase(iri) in naming for iri in prop.storage.iris)
    return by_name or draft.label(prop.domain) is prop


def _other_key(draft: Draft, cls: Class, table: Table, where: Text) -> tuple[str, ...]:
    """A row that has no label is shown by its key, so that must not be a hidden one."""
    if (label := draft.label(cls)) and label.present == cls.size:
        return table.key
    for prop in draft.induced.properties_of(cls):
        if prop in draft.members and isinstance(prop.storage, Column) and prop.distinct == cls.size:
            return (prop.storage.name,)
    if draft.store.dialect == "duckdb":  # in SQLite the row id may be the key itself, or absent
        return ("rowid",)
    raise where.error(f"the rows of {table.name!r} are shown by a hidden key: set `label` to a column that none lacks")
