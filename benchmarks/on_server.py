"""Run a script that scores kbqa, with each SQLite file that it opens copied into PostgreSQL and opened there.

    python -m tests.remote.servers postgresql -- python -m benchmarks.on_server SCRIPT ARGUMENT...

The suite still names the files, in which a scorer may look up which rows tie. As in a migration, a column keeps its
declared type if its values fit, and else is text. Keys that PostgreSQL refuses are left out.
"""

import runpy
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy.exc import DBAPIError

import kbqa
from kbqa.stores.names import quoted
from tests.remote.hosts import Database

TYPES = {
    "INT": "BIGINT", "BOOL": "BOOLEAN", "DATETIME": "TIMESTAMP", "TIMESTAMP": "TIMESTAMP", "DATE": "DATE",
    "REAL": "FLOAT8", "FLOA": "FLOAT8", "DOUB": "FLOAT8", "NUM": "NUMERIC", "DEC": "NUMERIC",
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
    def on_server(path, **options):
        copy(Path(path).resolve(), db := Database("postgresql"))
        db.connection.close()
        return real_open(db.url, **options)

    real_open, kbqa.open = kbqa.open, on_server
    del sys.argv[0]
    runpy.run_path(sys.argv[0], run_name="__main__")


if __name__ == "__main__":
    main()
