"""Complete the data's answer to a look-up with what the documents state, and show where the two conflict."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from kbqa.answer import Citation
from kbqa.documents import Index
from kbqa.hybrid.mentions import Mention, statements
from kbqa.hybrid.patterns import Patterns, Way
from kbqa.language.canonical import canonical
from kbqa.language.literals import tidy
from kbqa.logic import terms as t
from kbqa.logic.traverse import walk
from kbqa.schema.model import Member, Property, Relation, Schema
from kbqa.source import Result, Source
from kbqa.text.words import listed, split

LIKELY, FURTHER = 0.5, 0.75  # the least chance of a fact that is given, and of one that is added to others
MAX_PASSAGES = 150  # that mention the name
_PLAIN = (t.Lambda, t.Listing, t.And, t.Exists, t.Is, t.Holds, t.Get, t.Var, t.Name, t.Const, t.Compare)


class Lookup(NamedTuple):
    """`member(name, ?)` or, if not `forward`, `member(?, name)`."""

    member: Member
    forward: bool
    name: str


@dataclass(frozen=True)
class Fact:
    value: t.Value
    chance: float
    citation: Citation


def lookup_of(form: t.Term, schema: Schema) -> Lookup | None:
    """If the form asks for nothing but what one relation or property has for one name."""
    terms = [*walk(form)]
    if not all(isinstance(each, _PLAIN) for each in terms) or (isinstance(form, t.Listing) and form.columns[1:]):
        return None
    names: dict[t.Term, str] = {each: each.label for each in terms if isinstance(each, t.Name)}
    for each in terms:
        match each:
            case t.Compare("=", t.Get(symbol, bearer), t.Const(str(name))) if symbol.name == symbol.domain.label:
                names[bearer] = name
            case t.Compare("=", t.Get(Relation()), t.Var() | t.Name()):
                pass
            case t.Compare():
                return None
    uses = [
        each for each in terms if isinstance(each, t.Get | t.Holds) and each.symbol.name != each.symbol.domain.label
    ]
    if len(names) != 1 or len({each.symbol for each in uses}) != 1:
        return None
    [(bearer, name)], member = names.items(), uses[0].symbol
    forward, backward = (any(getattr(each, end, None) == bearer for each in uses) for end in ("subject", "object"))
    assert isinstance(member, Property | Relation)
    chained = uses[1:] and member.domain is member.range  # "the friends of her friends"
    return (
        Lookup(member, forward, name)
        if forward != backward and not chained and _asks_other_end(form, uses, bearer)
        else None
    )


def _asks_other_end(form: t.Term, uses: Sequence[t.Get | t.Holds], bearer: t.Term) -> bool:
    shown = form.columns[0].body if isinstance(form, t.Listing) and form.columns else getattr(form, "set", form).vars[0]  # type: ignore[union-attr]
    shown = shown.subject if isinstance(shown, t.Get) and shown not in uses else shown
    pairs = ({each.subject, each.object if isinstance(each, t.Holds) else each} for each in uses)
    return {bearer, shown} in pairs


class Completer:
    def __init__(self, source: Source, index: Index, patterns: Sequence[Patterns]) -> None:
        self.source, self._index = source, index
        self._patterns: dict[Member, list[Patterns]] = defaultdict(list)
        for each in patterns:
            self._patterns[each.way.member].append(each)
        self.facts = lru_cache(maxsize=256)(self._facts)

    def __call__(self, result: Result) -> Result:
        lookup = lookup_of(result.form, self.source.schema)
        if not lookup or result.cut or not (facts := self.facts(lookup)):
            return result
        rows = [row for row in result.rows if row != (None,)]
        places = {canonical(str(row[0])): at for at, row in enumerate(rows)}
        new = [fact for key, fact in facts.items() if key not in places]
        cited = [replace(fact.citation, row=places[key]) for key, fact in facts.items() if key in places]
        alone = lookup.member.single if lookup.forward else getattr(lookup.member, "exclusive", False)
        if alone and rows:
            notes = [
                f'the data gives {rows[0][0]}, but {each.citation.place} gives {each.value}: "{each.citation.sentence}"'
                for each in new[:1]
                if not cited
            ]
            return replace(result, citations=cited, notes=notes)
        new = [fact for at, fact in enumerate(new) if fact.chance >= FURTHER or not (at or rows)][
            : 1 if alone else None
        ]
        cited += (replace(fact.citation, row=at) for at, fact in enumerate(new, start=len(rows)))
        added = ", ".join(str(fact.value) for fact in new)
        notes = [f"from the documents, and not in the data: {added}"] * bool(new)
        return replace(
            result,
            rows=[*rows, *((fact.value,) for fact in new)] or result.rows,
            citations=cited,
            notes=notes,
            certainty=min((fact.chance for fact in new), default=1.0),
        )

    def _facts(self, lookup: Lookup) -> dict[Hashable, Fact]:
        """Likeliest first."""
        found: dict[Hashable, Fact] = {}
        for fact in sorted(self._stated(lookup), key=lambda each: -each.chance):
            found.setdefault(canonical(str(fact.value)), fact)
        return found

    def _stated(self, lookup: Lookup) -> Iterator[Fact]:
        patterns, key = self._patterns[lookup.member], canonical(lookup.name)
        for passage, _ in self._index.search([(lookup.name, 1.0)], MAX_PASSAGES) if patterns else ():
            for statement in statements(passage, self.source.linker.values):
                for each in patterns:
                    along = each.way.forward == lookup.forward
                    named, other = (statement.anchor, statement.value)[:: 1 if along else -1]
                    if named.key == key and (along or each.way.anchors in other.stored):
                        start, end = statement.sentence
                        denied = not listed("negations").isdisjoint(
                            w.folded for w in split(passage.text, start, statement.value.start)
                        )
                        if not denied and (chance := each.chance(statement)) >= LIKELY:
                            said = statement.value
                            place, text = passage.locate(said.start), passage.text[start:end]
                            citation = Citation(0, passage.path, place, text, said.start - start, said.end - start)
                            yield Fact(_value(other, each.way, along=along), chance, citation)


def _value(mention: Mention, way: Way, *, along: bool) -> t.Value:
    """As the data spells it, or would."""
    match mention.stored.get(way.values if along else way.anchors, mention.key):
        case int(number) | float(number):
            return tidy(number)
        case (date() as first, last):
            return first.isoformat() if first == last else mention.text
        case str(stored):
            return stored
    return mention.text
