"""Copy the SQLite databases of a suite into PostgreSQL, and write a suite that asks the same questions there.

    python -m tests.remote.servers postgresql -- sh -c 'python -m benchmarks.copy_suite SUITE OUT && kbqa eval OUT/suite.jsonl'

As in a migration, a column keeps its declared type if its values fit, and else is text. Keys that PostgreSQL refuses
are left out. The project files in OUT hold the test server's password.
"""

import argparse
import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from kbqa.stores.names import quoted
from tests.remote.hosts import Database

TYPES = {
    "INT": "BIGINT", "BOOL": "BOOLEAN", "DATETIME": "TIMESTAMP", "TIMESTAMP": "TIMESTAMP", "DATE": "DATE",
    "REAL": "DOUBLE PRECISION", "FLOA": "DOUBLE PRECISION", "DOUB": "DOUBLE PRECISION", "NUM": "NUMERIC", "DEC": "NUMERIC",
}  # fmt: skip


def copy(path, db):
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)) as source:
        source.text_factory = lambda data: data.decode(errors="replace")
        listed = source.execute("SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'")
        tables = {name: source.execute("SELECT * FROM pragma_table_info(?)", (name,)).fetchall() for (name,) in listed}
        for name, columns in tables.items():
            copy_table(source, db, name, columns)
        spelt = {name.lower(): name for name in tables}
        for name in tables:
            keys = source.execute('SELECT "table", "from", "to" FROM pragma_foreign_key_list(?)', (name,))
            for target, column, key in keys.fetchall():
                if target := spelt.get(target.lower()):
                    keys = [each[1] for each in tables[target] if (each[1].lower() == key.lower() if key else each[5])]
                    with suppress(DBAPIError):
                        db.refer(name, [column], target, keys)
    db.execute("ANALYZE " + ", ".join(map(quoted, tables)))


def copy_table(source, db, name, columns):
    table = quoted(name)
    db.execute(f"CREATE TABLE {table} ({', '.join(f'{quoted(each[1])} TEXT' for each in columns)})")
    with db.connection.connection.cursor().copy(f"COPY {table} FROM STDIN") as stream:
        for row in source.execute(f"SELECT * FROM {table}"):
            stream.write_row(row)
    changes = [
        f"ALTER {quoted(column)} TYPE {kind} USING {quoted(column)}::{kind}"
        for _, column, declared, *_ in columns
        if (kind := next((kind for part, kind in TYPES.items() if part in declared.upper()), None))
    ]
    if key := [quoted(each[1]) for each in sorted(columns, key=lambda each: each[5]) if each[5]]:
        changes.append(f"ADD PRIMARY KEY ({', '.join(key)})")
    for change in changes:
        with suppress(DBAPIError):
            db.execute(f"ALTER TABLE {table} {change}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("suite", type=Path)
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    cases = [json.loads(line) for line in args.suite.read_text(encoding="utf-8").splitlines()]
    projects = {source: f"{Path(source).stem}.yaml" for case in cases for source in case["sources"]}
    for source, project in projects.items():
        copy((args.suite.parent / source).resolve(), db := Database("postgresql"))
        (args.folder / project).write_text(f"version: 1\nsources:\n  - {db.url}\n")
        db.connection.close()
    moved = (case | {"sources": [projects[each] for each in case["sources"]]} for case in cases)
    (args.folder / "suite.jsonl").write_text("".join(f"{json.dumps(case)}\n" for case in moved))


if __name__ == "__main__":
    main()
