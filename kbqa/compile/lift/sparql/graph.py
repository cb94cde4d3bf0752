"""What a lift must know of the data: what an IRI is called, who else is, and whether something occurs."""

from functools import cache
from typing import Protocol
from weakref import WeakKeyDictionary

from pyoxigraph import NamedNode
from rdflib import URIRef

from kbqa.compile import compile_form
from kbqa.compile import plan as p
from kbqa.compile.lift.sparql.syntax import spell
from kbqa.compile.lift.sparql.vocabulary import Vocabulary
from kbqa.compile.sparql_expressions import XSD
from kbqa.compile.sparql_patterns import Pattern
from kbqa.errors import LiftError
from kbqa.logic import terms as t
from kbqa.logic.types import Scalar, Symbol
from kbqa.schema.graph_phrases import local_phrase
from kbqa.schema.graph_triples import terms
from kbqa.schema.model import Class, Schema

TIMEOUT, MAX_TEXTS = 30.0, 100_000

_vocabularies: WeakKeyDictionary[Schema, Vocabulary] = WeakKeyDictionary()


class Queryable(Protocol):
    """As much of a store as a lift needs."""

    @property
    def schema(self) -> Schema: ...

    def run(self, query: str, *, timeout: float, limit: int) -> list[tuple[t.Value | None, ...]]: ...


class Graph:
    """Lasts for one lift, and asks nothing twice."""

    def __init__(self, store: Queryable) -> None:
        self.schema = store.schema
        if self.schema not in _vocabularies:
            _vocabularies[self.schema] = Vocabulary(self.schema)
        self.vocabulary = _vocabularies[self.schema]
        self._run = cache(lambda query: store.run(query, timeout=TIMEOUT, limit=MAX_TEXTS))

    def class_of(self, predicate: str, node: URIRef) -> Class:
        """The schema keeps no IRI for a class that has only its subclasses' entities, so that is known by its name."""
        if known := self.vocabulary.classes.get((predicate, str(node))):
            return known
        phrase = local_phrase(str(node))
        alike = [cls for cls in self.schema.classes.values() if phrase in (cls.phrase, *cls.aliases)]
        subclassing = f"?narrower <{terms('subclass')[0]}> {_written(node)}"
        if len(alike) == 1 and self._run(f"ASK {{ {subclassing} }}") == [(True,)]:
            return alike[0]
        raise LiftError(f"the graph has no class {spell(node)}")

    def label(self, node: URIRef, cls: Class) -> str | None:
        """What the class calls the node, if it holds it."""
        entity, text, names = t.Var("entity", cls), t.Var("text", Scalar.TEXT), p.Names()
        label = self.schema.label(cls)
        scan = p.Scan(cls, entity)
        steps = (scan, p.Fetch(label, entity, text, optional=True)) if label else (scan,)
        parts = Pattern(p.Rows(steps, (entity,), (), False, frozenset()), names, str).parts
        pattern = "\n".join(parts).replace(f"?{names.of(entity)}", _written(node))
        rows = self._run(f"PREFIX xsd: <{XSD}>\nSELECT DISTINCT ?{names.of(text)} WHERE {{ {pattern} }}")
        return min((str(each or "") for (each,) in rows), default=None)

    def name(self, node: URIRef, cls: Class) -> t.Name | None:
        """The name that picks out just this node of the class. None if it is of another."""
        text, label = self.label(node, cls), self.schema.label(cls)
        if text is None:
            if not self._occurs(node):
                raise LiftError(f"the graph has nothing called {spell(node)}")
            return None
        if not (text and label):
            raise LiftError(f"{spell(node)} has no label, and a form can name a thing only by that")
        if not label.unique and self.bearers(text, cls) > 1:
            raise LiftError(f"{spell(node)} shares its label {text!r} with another {cls.phrase}: describe it instead")
        return t.Name(text, cls)

    def bearers(self, text: str, cls: Class) -> int:
        entity = t.Var("x", cls)
        named = t.Lambda((entity,), t.Compare("=", entity, t.Name(text, cls)))
        return len(self._rows(named)) if self.schema.label(cls) else 0

    def texts(self, prop: Symbol, test: str, part: str) -> list[str]:
        """The values of a property that pass a text test, in any letter case."""
        entity, text = t.Var("x", prop.domain), t.Var("text", Scalar.TEXT)
        having = t.Exists((entity,), t.And((t.Is(prop.domain, entity), t.Holds(prop, entity, text))))
        rows = self._rows(t.Lambda((text,), t.And((having, t.Compare(test, text, t.Const(part))))))
        if len(rows) == MAX_TEXTS:
            raise LiftError(f"too many texts hold {part!r} to tell whether letter case matters")
        return [str(each) for (each,) in rows]

    def holds(self, formula: t.Term) -> bool:
        return self._rows(formula) == [(True,)]

    def _rows(self, form: t.Term) -> list[tuple[t.Value | None, ...]]:
        return self._run(compile_form(form, self.schema, "sparql"))

    def _occurs(self, node: URIRef) -> bool:
        return self._run("ASK {{ {{ {0} ?p ?o }} UNION {{ ?s ?p {0} }} }}".format(_written(node))) == [(True,)]


def _written(node: URIRef) -> str:
    try:
        return str(NamedNode(str(node)))
    except ValueError:
        raise LiftError(f"{spell(node)} is not a whole and valid IRI") from None
