"""The terms of a schema that a question may be about. In a wide one, that depends on the things that it names."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Protocol, runtime_checkable

from kbqa import sketch as s
from kbqa.language.characters import squeezed, within
from kbqa.linking.lexicon import Term
from kbqa.linking.links import Link
from kbqa.schema.model import Class, Member, Property, Relation, Schema
from kbqa.schema.paths import Step

MAX_TERMS = 500  # a schema with more names than this is wide
MAX_TERM_COST, MAX_OWN_COST = 0.45, 0.3
MAX_SUBJECTS = 3
_TERMINALS = ("CLASS", "FIELD", "RELATION", "VALUE", "FILTER")
_LEADING = ("CLASS", "RELATION", "AND", "THAN", "OPERATOR", "OR_MORE", "EXTREME", "FOLD", "EACH")

Facts = Mapping[Member, Sequence[str]]  # what one thing has, each with its values where they are known


@runtime_checkable
class Sparse(Protocol):
    """A store whose things each have only some of the members of their class."""

    def facts(self, label: Property, name: str) -> Facts: ...


class Topics:
    def __init__(self, schema: Schema, terms: Sequence[Term], store: object) -> None:
        self._schema, self._store = schema, store
        self._terms = [term for term in terms if term.cost < MAX_OWN_COST and _is_own_name(term)]
        self._by_name: dict[str, list[Term]] = defaultdict(list)
        self._by_member: dict[object, list[Term]] = defaultdict(list)
        for term in (term for term in terms if term.cost < MAX_TERM_COST and term.terminal in _TERMINALS):
            self._by_name[squeezed(term.phrase)].append(term)
        for term in self._terms:
            self._by_member[_member(term)].append(term)
        self.is_wide = len(self._by_name) > MAX_TERMS

    def called(self, name: str) -> Sequence[Term]:
        return self._by_name.get(name, ())

    def subjects(self, names: Sequence[Link]) -> dict[Link, Facts]:
        """The things with the longest names in the question, and what each has."""
        labels = filter(is_label, names)
        longest = sorted(labels, key=lambda link: (-len(link.span), link.cost))[:MAX_SUBJECTS]
        return {link: self._facts(link.meaning) for link in longest}

    def _facts(self, named: s.Named) -> Facts:
        if isinstance(self._store, Sparse):
            return {
                m: texts for name in named.values for m, texts in self._store.facts(named.property, str(name)).items()
            }
        return dict.fromkeys(self._schema.members_of(named.property.domain)[:MAX_TERMS], ())

    def near(self, subjects: Mapping[Link, Facts], links: Sequence[Link]) -> list[Term]:
        """Those worth comparing with the words: all of a narrow schema, or else what the things and classes have."""
        if not self.is_wide:
            return self._terms
        classes = {link.meaning: None for link in links if link.terminal == "CLASS"}
        members = [member for facts in subjects.values() for member in facts]
        members += (member for cls in classes for member in self._schema.members_of(cls))
        return [term for member in dict.fromkeys(members[:MAX_TERMS]) for term in self._by_member.get(member, ())]

    def bearing(self, subjects: Mapping[Link, Facts], names: Sequence[Link], terms: Sequence[Link]) -> Iterator[Link]:
        """Of the terms that are spelt out, those that a wide schema has for the things named, if any are."""
        spelt = {link.span for link in terms}
        things = [facts for link, facts in subjects.items() if link.span not in spelt]
        had: set[object] = {member for facts in things for member in facts}
        classes: set[Class] = {member.range for member in had if isinstance(member, Relation)}
        classes |= {link.meaning for link in terms if link.terminal == "CLASS"}
        had |= {link.meaning.property for link in names}
        for link in terms:
            borne = link.terminal != "FIELD" or link.about in classes or _member(link) in had
            if borne or not (self.is_wide and things):
                yield link


def leads_on(subjects: Mapping[Link, Facts], links: Sequence[Link]) -> bool:
    """Whether anything leads from the things that are named to others, or asks for more than one of their facts."""
    fields = [link for link in links if link.terminal == "FIELD"]
    properties = {s.property_of(link.meaning) for link in fields}
    return any(
        link.terminal in _LEADING
        or (link.terminal == "VALUE" and link.meaning.property in properties and not is_label(link))
        for link in links
        if not any(within(link.span, other.span) for other in (*subjects, *fields))
    )


def is_label(name: Link) -> bool:
    return bool(name.meaning.property.name == name.meaning.property.domain.label)


def _is_own_name(term: Term) -> bool:
    """Unlike "year" for a date. What only stands in for a name must be said just so."""
    named = term.meaning if isinstance(term.meaning, Class) else _member(term)
    named = named.relation if isinstance(named, Step) else named
    if isinstance(named, Class | Property | Relation) and not isinstance(term.meaning, s.Part):
        return term.phrase in (named.phrase, *named.aliases)
    return isinstance(term.meaning, s.Arithmetic | s.Defined | s.Where) and not term.exact


def _member(term: Term | Link) -> object:
    match term.meaning:
        case s.Field(member) | s.Part(_, s.Field(member)) | s.Named(member) | Step(member):
            return member
    return None
