"""From a SPARQL query back to a form. Only queries of kbqa's own are run for that, and nothing is fetched.

The form says what the query means over the schema, and so parts from it where the calculus has one way only:

- Classes and predicates bring their subclasses, subproperties and inverses, and literals are read as the schema reads
  them: "Texas" is "Texas"@en, and a moment equals its day.
- `LIMIT` keeps ties and passes over unbound keys. Unbound keys sort last, and entities by their labels.
- A row that only a join or a `UNION` repeats is listed once. Aggregates still count every repeat.
- An aggregate skips unbound values, and with none left it is unbound itself, unless it is a count.
"""

from kbqa.compile.lift.questions import checked, question
from kbqa.compile.lift.sparql.graph import Graph, Queryable
from kbqa.compile.lift.sparql.names import inline_names
from kbqa.compile.lift.sparql.patterns import read_query
from kbqa.compile.lift.sparql.queries import lift_ask, lift_select
from kbqa.compile.lift.sparql.syntax import parse
from kbqa.logic import terms as t

__all__ = ["lift_sparql"]


def lift_sparql(query: str, store: Queryable) -> t.Term:
    """The checked form of one SELECT or ASK query. Raises `LiftError` if there is none."""
    graph = Graph(store)

    def build() -> t.Term:
        tree = parse(query, graph.vocabulary.namespaces)
        read = read_query(tree, graph)
        if tree.name == "AskQuery":
            return inline_names(lift_ask(read, graph))
        return inline_names(question(lift_select(read, graph), graph.schema))

    return checked(build, graph.schema)
