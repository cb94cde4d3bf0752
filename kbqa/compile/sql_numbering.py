"""Number the rows of a server's tables that have no key, in the queries that must tell them apart."""

from collections import defaultdict
from collections.abc import Mapping

from sqlglot import exp

from kbqa.compile.sql_expressions import column, named_table, quoted, read
from kbqa.schema.model import Class, Schema
from kbqa.schema.storage import Column, Table

NUMBER = "row #"


def number_rows(query: exp.Select, keyless: Mapping[str, Class], schema: Schema, dialect: str) -> None:
    """`keyless` gives the class of each alias of such a table.

    The numbers follow all the columns that the query uses, so rows that may swap theirs are the same to it.
    """
    used: dict[Class, dict[str, None]] = defaultdict(dict)
    numbered = set()
    for each in query.find_all(exp.Column):
        if each.table in keyless and each.name == NUMBER:
            numbered.add(each.table)
        elif each.table in keyless:
            used[keyless[each.table]][each.name] = None
    for source in [each for each in query.find_all(exp.Table) if each.alias_or_name in numbered]:
        cls = keyless[source.alias_or_name]
        source.replace(_numbered(cls, list(used[cls]), schema, dialect).subquery(quoted(source.alias_or_name)))


def _numbered(cls: Class, names: list[str], schema: Schema, dialect: str) -> exp.Select:
    assert isinstance(cls.storage, Table)
    stored = {prop.storage.name: prop.storage for prop in schema.properties_of(cls) if isinstance(prop.storage, Column)}
    values = [read("t", stored.get(name, Column(name)), dialect) for name in names]
    order = [exp.Ordered(this=value, nulls_first=dialect == "mysql") for value in values]
    number = exp.Window(this=exp.RowNumber(), order=exp.Order(expressions=order) if order else None)
    outputs = [*(column("t", name) for name in names), exp.Alias(this=number, alias=quoted(NUMBER))]
    return exp.select(*outputs).from_(named_table(cls.storage).as_("t", quoted=True))
