"""Lay what project files say over the schemas that some stores induced."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from typing import TypeVar

from kbqa.errors import ProjectError
from kbqa.language.tokens import words
from kbqa.logic import terms as t
from kbqa.logic.types import Scalar
from kbqa.project import survey
from kbqa.project.codes import read_code
from kbqa.project.definitions import define
from kbqa.project.derivation import profiles_of
from kbqa.project.draft import Draft
from kbqa.project.hiding import hide
from kbqa.project.joins import add_join, remove_join
from kbqa.project.lookup import find_classes, find_properties, find_relations, key_pairs
from kbqa.project.nodes import Text
from kbqa.project.settings import ClassSettings, DefinitionSettings
from kbqa.schema.model import Class, Property, Relation, Schema
from kbqa.schema.storage import Table
from kbqa.schema.tables import MAX_NAME_LENGTH
from kbqa.stores.store import Row, Searchable, Store

_Owners = Sequence[tuple[Draft, Class]]
_Result = TypeVar("_Result")


def overlay(stores: Sequence[Store], classes: Sequence[ClassSettings]) -> list[Store]:
    """Joins come first and definitions last, since each step can change what the names of the next one mean."""
    drafts = [Draft(store) for store in stores]
    entries = [(settings, find_classes(settings.name, drafts, in_graph=settings.in_graph)) for settings in classes]
    hidden: dict[Draft, dict[Property, Text]] = defaultdict(dict)
    for settings, owners in entries:
        _edit_relations(settings, owners)
    for settings, owners in entries:
        _edit_class(settings, owners)
        _edit_properties(settings, owners, hidden)
    for draft, properties in hidden.items():
        hide(draft, properties)
    overlaid = {draft: OverlaidStore(draft) for draft in drafts}
    definitions = [(each, owners) for settings, owners in entries for each in settings.definitions]

    def add_definition(definition: DefinitionSettings, draft: Draft, cls: Class) -> None:
        overlaid[draft].define(definition, cls.name)

    files = list(dict.fromkeys(settings.name.path for settings in classes))
    for each, owners in sorted(definitions, key=lambda pair: (files.index(pair[0].name.path), pair[0].name.line)):
        _where_it_fits(owners, partial(add_definition, each))
    return list(overlaid.values())


def _where_it_fits(owners: _Owners, edit: Callable[[Draft, Class], _Result]) -> list[tuple[Draft, _Result]]:
    """Of several tables that share a name, one at least must take the edit."""
    results, errors = [], []
    for draft, cls in owners:
        try:
            results.append((draft, edit(draft, cls)))
        except ProjectError as error:
            errors.append(error)
    if not results:
        raise errors[0]
    return results


def _edit_relations(settings: ClassSettings, owners: _Owners) -> None:
    for each in sorted(settings.relations, key=lambda each: not each.remove):
        if each.join:
            found = _where_it_fits(owners, partial(add_join, each.name, each.join))
        else:
            found = find_relations(each.name, owners)
        for draft, relation in found:
            draft.extend(relation, aliases=each.phrases, inverse_aliases=each.inverse_phrases)
            if each.remove:
                remove_join(draft, relation)


def _edit_class(settings: ClassSettings, owners: _Owners) -> None:
    for draft, cls in owners:
        draft.extend(cls, aliases=settings.synonyms)
    if name := settings.label:
        for draft, prop in find_properties(name, owners):
            if not isinstance(prop.domain.storage, Table):
                raise name.error("`label` is for tables: a graph's entities are shown by their own labels")
            if prop.range is not Scalar.TEXT:
                raise name.error(f"a label must be text: give {name.text!r} `type: text`")
            draft.change(prop.domain, label=draft.edited(prop).name)


def _edit_properties(settings: ClassSettings, owners: _Owners, hidden: dict[Draft, dict[Property, Text]]) -> None:
    for each in settings.properties:
        for draft, prop in find_properties(each.name, owners):
            stored = survey.values(draft.store, prop) if each.codes and prop.range is Scalar.TEXT else ()
            codes = tuple((read_code(code, prop.range, stored), phrase) for code, phrase in each.codes)
            draft.extend(prop, aliases=each.synonyms, codes=codes)
            if each.hidden:
                hidden[draft][prop] = each.hidden


class OverlaidStore:
    """A store with an edited schema. Queries are compiled from that, so what it lacks cannot be asked for."""

    def __init__(self, draft: Draft) -> None:
        self._draft, self._store, self.dialect = draft, draft.store, draft.store.dialect
        self.profiles = profiles_of(draft.store)
        self.schema, self._properties = draft.finish()

    def define(self, settings: DefinitionSettings, class_name: str) -> None:
        schema = self.schema
        definition = define(settings, schema.classes[class_name], schema, self._bearers, self.dialect)
        self.schema = Schema(schema.classes.values(), schema.members, (*schema.definitions, definition))

    def names(self) -> Iterator[tuple[Property, str]]:
        """The values of a referring column are left to its key, so a column whose join has changed is read anew."""
        before, after = self._keys(self._draft.induced.relations), self._keys(self._draft.relations)
        changed = [prop for prop in self._properties if before.get(prop) is not after.get(prop)]
        for prop, text in self._store.names():
            if prop in self._properties and prop not in changed:
                yield self._properties[prop], text
        for prop in changed:
            elsewhere = set(survey.values(self._store, after[prop]) if prop in after else ())
            own = (str(value) for value in survey.values(self._store, prop) if value not in elsewhere)
            yield from ((self._properties[prop], text) for text in own if len(text) <= MAX_NAME_LENGTH)

    @property
    def unindexed(self) -> list[Property]:
        searched = self._store.unindexed if isinstance(self._store, Searchable) else ()
        return [self._properties[prop] for prop in searched if prop in self._properties]

    def find(self, phrases: Sequence[str]) -> list[tuple[Property, str]]:
        found = self._store.find(phrases) if isinstance(self._store, Searchable) and self.unindexed else ()
        return [(self._properties[prop], text) for prop, text in found if prop in self._properties]

    def run(self, query: str, *, timeout: float, limit: int) -> list[Row]:
        return self._store.run(query, timeout=timeout, limit=limit)

    def close(self) -> None:
        self._store.close()

    def _keys(self, relations: Sequence[Relation]) -> dict[Property, Property]:
        joins = (key_pairs(relation, self._draft.induced) for relation in relations if relation.single)
        return dict(pairs[0] for pairs in joins if len(pairs) == 1 and pairs[0][0].range is Scalar.TEXT)

    def _bearers(self, label: str) -> Sequence[t.Name]:
        return self._labels.get(words(label)) or self._by_words(self.find([label])).get(words(label), ())

    @cached_property
    def _labels(self) -> dict[tuple[str, ...], list[t.Name]]:
        return self._by_words(self.names())

    def _by_words(self, names: Iterable[tuple[Property, str]]) -> dict[tuple[str, ...], list[t.Name]]:
        labels = defaultdict(list)
        for prop, text in names:
            if prop is self.schema.label(prop.domain):
                labels[words(text)].append(t.Name(text, prop.domain))
        return labels
