"""Small random worlds full of awkward data, each saved in three ways and opened with the real stores."""

import csv
import json
import sqlite3
from contextlib import closing
from dataclasses import replace

from kbqa.logic.types import Scalar
from kbqa.schema.model import Schema
from kbqa.stores.duckdb import DuckDbStore
from kbqa.stores.rdf import RdfStore
from kbqa.stores.sqlite import SqliteStore
from tests.compile.interpreter import Entity

NAMES = ["Ada", "Bo", "Éva", "O'Neil", "Zed", "Li", "Max", "Ng", "Uma"]  # shared between classes
TEXTS = ["100% sure", "a_b", "axb", 'say "hi"', "it's", "ÉCLAIR", "éclair", "wow!", "back\\slash", "Ada", "bo"]
DAYS = ["2019-12-31", "2020-01-01", "2020-02-29", "2021-01-01", "2021-07-04"]
MOMENTS = [f"{day} {time}" for day in DAYS[:3] for time in ("08:30:00", "23:59:59")]
SIZES = {"country": 3, "city": 5, "club": 4, "person": 9}
PROPERTIES = {
    "country": {"area": ("REAL", [0.5, 2.0, 2.5])},
    "city": {"population": ("INTEGER", [0, 2, 3, 10])},
    "club": {"fee": ("REAL", [0.0, 1.5, 2.0, -0.25])},
    "person": {
        "age": ("INTEGER", [-1, 0, 2, 3, 10]),
        "score": ("REAL", [0.0, 0.5, 2.0, 3.0, -1.25]),
        "motto": ("TEXT", TEXTS),
        "born": ("DATE", DAYS),
        "seen": ("DATETIME", MOMENTS),
        "active": ("BOOLEAN", [True, False]),
    },
}
KEYS = {"city": {"country": "country"}, "person": {"city": "city", "manager": "person"}}
NOWHERE = 99


def make_world(random):
    world = {kind: [Entity(kind, n + 1) for n in range(size)] for kind, size in SIZES.items()}
    for kind, entities in world.items():
        choices = {name: values for name, (_, values) in PROPERTIES[kind].items()}
        choices |= {name: world[target] for name, target in KEYS.get(kind, {}).items()}
        for entity, name in zip(entities, random.sample(NAMES, len(entities)), strict=True):
            entity.facts["name"] = [name]
        entities[-1].facts["name"] = entities[0].facts["name"]
        for name, values in choices.items():
            gaps = random.choice([0, 0.4, 0.4])
            for n, entity in enumerate(entities):  # the first few are enough to tell each column's type
                if n < 2 or random.random() >= gaps:
                    entity.facts[name] = [values[n] if n < 2 else random.choice(values)]
    for n, person in enumerate(world["person"]):
        person.facts["membership"] = random.sample(world["club"], random.randint(0, 3) if n else 2)
    return world


def tables(world):
    """Each as its name, its columns with their declarations, and its rows. Some missing keys dangle."""
    for kind, entities in world.items():
        keys = KEYS.get(kind, {})
        columns = {"id": "INTEGER PRIMARY KEY", "name": "TEXT"}
        columns |= {name: declared for name, (declared, _) in PROPERTIES[kind].items()}
        columns |= {f"{name}_id": f"INTEGER REFERENCES {target}" for name, target in keys.items()}
        rows = [
            [
                *(each.id, each.get("name"), *map(each.get, PROPERTIES[kind])),
                *(key.id if key else NOWHERE if each.id % 2 else None for key in map(each.get, keys)),
            ]
            for each in entities
        ]
        yield kind, columns, rows
    pairs = [[person.id, club.id] for person in world["person"] for club in person.facts["membership"]]
    columns = {"person_id": "INTEGER REFERENCES person", "club_id": "INTEGER REFERENCES club"}
    yield "membership", columns, [*pairs, pairs[0], [1, NOWHERE], [NOWHERE, 1]]


def open_sqlite(world, folder):
    with closing(sqlite3.connect(folder / "world.sqlite")) as db, db:
        for name, columns, rows in tables(world):
            db.execute(f"CREATE TABLE {name} ({', '.join(map(' '.join, columns.items()))})")
            db.executemany(f"INSERT INTO {name} VALUES ({', '.join('?' * len(columns))})", rows)
    store = SqliteStore(folder / "world.sqlite")  # SQLite has no flags, only 0 and 1
    members = [replace(each, range=Scalar.FLAG) if each.name == "active" else each for each in store.schema.members]
    store.schema = Schema(store.schema.classes.values(), members)
    return store


def open_csv(world, folder):
    for name, columns, rows in tables(world):
        with (folder / f"{name}.csv").open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([columns, *rows])
    return DuckDbStore(sorted(folder.glob("*.csv")))


def turtle(world):
    def term(value):
        if isinstance(value, Entity):
            return f":{value.kind}{value.id}"
        datatype = "^^xsd:date" if value in DAYS else "^^xsd:dateTime" if value in MOMENTS else ""
        return json.dumps(value.replace(" ", "T") if datatype else value) + datatype

    lines = ["PREFIX : <http://example.org/>", "PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>"]
    for kind, entities in world.items():
        for entity in entities:
            lines += [f"{term(entity)} a :{kind.title()} ."]
            lines += [f"{term(entity)} :{name} {term(v)} ." for name, values in entity.facts.items() for v in values]
    return "\n".join(lines)


def open_turtle(world, folder):
    (folder / "world.ttl").write_text(turtle(world))
    return RdfStore([folder / "world.ttl"])
