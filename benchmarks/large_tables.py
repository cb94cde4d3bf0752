"""The seeded data of `scale.py`, with questions about it and the queries that an expert would write for them."""

# ruff: noqa: SIM905

import json
import random
import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import product
from pathlib import Path
from typing import Any

import duckdb
import sqlglot
from sqlglot import exp

FEW_TABLES, FEW_NAMES = 10, 40

_SYLLABLES = [
    a + b for a in "b d f g h j k l m n p r s t v z br kr st tr".split() for b in "a e i o u ar en il".split()
]
_CITIES = ["Lisbon", "Oslo", "Nairobi", "Lima", "Osaka", "Perth", "Québec", "Łódź", "Tunis", "Austin"]


def _words(seed: int, count: int, syllables: int) -> list[str]:
    chance, found = random.Random(seed), dict[str, None]()
    while len(found) < count:
        found["".join(chance.choices(_SYLLABLES, k=syllables)).title()] = None
    return list(found)


_GIVEN, _FAMILY = _words(1, 1_999, 2), _words(2, 50_000, 3)


def person(number: int) -> str:
    """A different name for each number below 99 million."""
    return f"{_GIVEN[number % len(_GIVEN)]} {_FAMILY[number % len(_FAMILY)]}"


def _made(path: Path, write: Callable[[Path], object]) -> Path:
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        (unfinished := path.with_suffix(".part")).unlink(missing_ok=True)
        write(unfinished)
        unfinished.rename(path)
    return path


# One long table

ORDER_QUESTIONS = [
    ("how many orders are there", "SELECT count(*) FROM orders"),
    ("total amount by category", "SELECT category, sum(amount) FROM orders GROUP BY 1"),
    ("average amount of returned orders", "SELECT avg(amount) FROM orders WHERE status = 'returned'"),
    (
        "how many orders were placed in March 2023",
        "SELECT count(*) FROM orders WHERE order_date BETWEEN '2023-03-01' AND '2023-03-31'",
    ),
    (
        "total amount per month in 2022",
        "SELECT sum(amount) FROM orders WHERE year(order_date) = 2022 GROUP BY month(order_date)",
    ),
    ("which city has the most orders", "SELECT city FROM orders GROUP BY 1 ORDER BY count(*) DESC LIMIT 1"),
    (f"total amount of the orders of {person(77)}", f"SELECT sum(amount) FROM orders WHERE customer = '{person(77)}'"),
    ("top 5 customers by total amount", "SELECT customer FROM orders GROUP BY 1 ORDER BY sum(amount) DESC LIMIT 5"),
    ("the 10 orders with the highest amount", "SELECT order_id FROM orders ORDER BY amount DESC LIMIT 10"),
    (
        "how many orders from Lisbon have a quantity over 7",
        "SELECT count(*) FROM orders WHERE city = 'Lisbon' AND quantity > 7",
    ),
    ("how many different customers are there", "SELECT count(DISTINCT customer) FROM orders"),
    ("what percentage of orders were cancelled", "SELECT 100 * avg((status = 'cancelled')::INT) FROM orders"),
    ("what is the status of order 4711", "SELECT status FROM orders WHERE order_id = 4711"),
]


def orders(folder: Path, rows: int) -> Path:
    """A customer for every ten rows."""

    def among(salt: int, items: str) -> str:
        return f"{items}[1 + (hash(i, {salt}) % len({items}))::INT]"

    def write(path: Path) -> None:
        categories = "Books Toys Garden Kitchen Sports Music Clothing Shoes Beauty Grocery Furniture Tools".split()
        statuses = ["delivered"] * 6 + ["shipped", "pending", "returned", "cancelled"]
        db = duckdb.connect()
        db.execute("SET enable_progress_bar = false")
        for name, words in (("given", _GIVEN), ("family", _FAMILY)):
            db.execute(f"CREATE TABLE {name} AS SELECT unnest(range(len($1))) AS n, unnest($1) AS word", [words])
        db.execute(f"""
            COPY (
                SELECT i + 1 AS order_id, DATE '2019-01-01' + (i * 2190 // {rows} + hash(i, 1) % 3)::INT AS order_date,
                    given.word || ' ' || family.word AS customer, {among(2, str(_CITIES))} AS city,
                    {among(3, str(categories))} AS category, {among(4, str(statuses))} AS status,
                    1 + hash(i, 5) % 9 AS quantity,
                    (5 - 80 * ln((1 + hash(i, 6) % 1000000007) / 1000000008))::DECIMAL(9, 2) AS amount
                FROM (SELECT range AS i, (hash(range, 7) % {rows // 10})::INT AS who FROM range({rows}))
                JOIN given ON given.n = who % {len(_GIVEN)} JOIN family ON family.n = who % {len(_FAMILY)}
                ORDER BY i
            ) TO {exp.Literal.string(str(path)).sql()} (FORMAT csv)
        """)

    return _made(folder / f"{rows}-rows" / "orders.csv", write)


# Many tables, all joined. Their names and columns recur, as those of a firm's database do.

_AREAS = """retail wholesale export marine airport railway hospital school farm forest mine harbor hotel theater museum
    library garden factory bakery brewery laundry garage studio clinic prison stadium casino campus island river desert
    mountain village tunnel bridge canal orchard dairy quarry refinery""".split()
_THINGS = """project contract invoice shipment vehicle machine supplier ticket permit license inspection repair loan
    grant campaign survey course device parcel lease claim audit booking warehouse product""".split()
_AMOUNTS = ["budget", "weight", "price", "duration", "rating", "capacity", "cost", "score"]
_STATUSES = ["open", "closed", "pending", "cancelled"]
_ROWS, _FAMILY_SIZE = 30, 5


def _tables(count: int) -> list[tuple[str, str, str | None]]:
    """Each with its amount and its parent. All refer to `employee` too, which is not among them."""
    names = [f"{area}_{thing}" for area, thing in product(_AREAS, _THINGS)][: count - 1]
    parents = [
        names[at - 1 if at % _FAMILY_SIZE else at - _FAMILY_SIZE] if at % 25 else None for at in range(len(names))
    ]
    return [(name, _AMOUNTS[at % len(_AMOUNTS)], parents[at]) for at, name in enumerate(names)]


def estate(folder: Path, tables: int, names: int) -> Path:
    def write(path: Path) -> None:
        chance = random.Random(0)
        with closing(sqlite3.connect(path)) as db, db:
            db.execute("CREATE TABLE employee (id INTEGER PRIMARY KEY, name TEXT, city TEXT, salary INT)")
            staff = ((n + 1, person(n), chance.choice(_CITIES), chance.randrange(30, 90) * 1000) for n in range(names))
            db.executemany("INSERT INTO employee VALUES (?, ?, ?, ?)", staff)
            for at, (name, amount, parent) in enumerate(_tables(tables)):
                key = f", {parent}_id INT REFERENCES {parent}" if parent else ""
                db.execute(f"""CREATE TABLE {name} (id INTEGER PRIMARY KEY, name TEXT, status TEXT, start_date TEXT,
                    {amount} REAL, employee_id INT REFERENCES employee{key})""")
                for n, title in enumerate(_words(100 + at, _ROWS, 4), 1):
                    day = f"{chance.randint(2020, 2023)}-{chance.randint(1, 12):02}-{chance.randint(1, 28):02}"
                    row = [n, title, chance.choice(_STATUSES), day, chance.randrange(100, 99_999) / 100]
                    row += [chance.randint(1, FEW_NAMES), *[chance.randint(1, _ROWS)] * bool(parent)]
                    db.execute(f"INSERT INTO {name} VALUES ({', '.join('?' * len(row))})", row)

    return _made(folder / f"{tables}-tables-{names}-names.sqlite", write)


def estate_questions(tables: int, names: int, rounds: int = 8) -> list[tuple[str, str]]:
    """The same kinds of question for any size, each about a table and a name drawn from them all."""
    chance, children = random.Random(0), [(at, *each) for at, each in enumerate(_tables(tables)) if each[2]]

    def kinds() -> list[tuple[str, str]]:
        at, table, amount, parent = chance.choice(children)
        one, owner, title = table.replace("_", " "), str(parent).replace("_", " "), _words(100 + at, _ROWS, 4)[7]
        anyone, worker = person(chance.randrange(names)), chance.randrange(FEW_NAMES)
        misspelt = anyone[:-3] + anyone[-2] + anyone[-3] + anyone[-1]
        return [
            (f"how many {one}s are pending", f"SELECT count(*) FROM {table} WHERE status = 'pending'"),
            (f"average {amount} of {one}s by status", f"SELECT status, avg({amount}) FROM {table} GROUP BY 1"),
            (f"which {one} has the highest {amount}", f"SELECT name FROM {table} ORDER BY {amount} DESC LIMIT 1"),
            (f"what is the {amount} of {title}", f"SELECT {amount} FROM {table} WHERE name = '{title}'"),
            (f"how many {one}s started in 2022", f"SELECT count(*) FROM {table} WHERE start_date LIKE '2022%'"),
            (f"what is the salary of {anyone}", f"SELECT salary FROM employee WHERE name = '{anyone}'"),
            (f"which city is {misspelt} in", f"SELECT city FROM employee WHERE name = '{anyone}'"),
            (
                f"how many {one}s does {person(worker)} have",
                f"SELECT count(*) FROM {table} WHERE employee_id = {worker + 1}",
            ),
            (
                f"names of the {owner}s that have no {one}",
                f"SELECT name FROM {parent} WHERE id NOT IN (SELECT {parent}_id FROM {table})",
            ),
            (
                f"could you get me the {one}s whose {amount} exceeds 500, biggest first",
                f"SELECT name FROM {table} WHERE {amount} > 500",
            ),
        ]

    return [kinds()[kind] for _ in range(rounds) for kind in range(len(kinds()))]


def results(path: Path, queries: Sequence[str]) -> list[list[Any]]:
    with closing(sqlite3.connect(path)) as db:
        return [db.execute(query).fetchall() for query in queries]


# A suite's databases as one


def merged(folder: Path, suite: Path) -> tuple[Path, Path]:
    """Two suites of the questions that use no table whose name recurs: on their own databases, and on the one."""
    cases = [json.loads(line) for line in suite.read_text(encoding="utf-8").splitlines()]
    paths = {case["sources"][0]: (suite.parent / case["sources"][0]).resolve() for case in cases}
    listing = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    tables = {path: [name for (name,) in results(path, [listing])[0]] for path in paths.values()}
    uses = Counter(name.lower() for names in tables.values() for name in names)

    def write(whole: Path) -> None:
        with closing(sqlite3.connect(whole, isolation_level=None)) as db:
            for path, names in tables.items():
                part = Path(f"{whole}.own")
                part.write_bytes(path.read_bytes())
                with closing(sqlite3.connect(part, isolation_level=None)) as own:
                    for name in (name for name in names if uses[name.lower()] > 1):
                        own.execute(f'ALTER TABLE "{name}" RENAME TO "{path.stem}_{name}"')  # keys follow
                db.execute("ATTACH ? AS part", [str(part)])
                for name, creation in db.execute(listing.replace("name FROM ", "name, sql FROM part.")).fetchall():
                    db.execute(creation)
                    db.execute(f'INSERT INTO main."{name}" SELECT * FROM part."{name}"')
                db.execute("DETACH part")
                part.unlink()

    whole = _made(folder / f"merged-{suite.stem}.sqlite", write).resolve()
    kept = [case for case in cases if all(uses[name] < 2 for name in _tables_in(case["query"]))]
    suites = folder / f"apart-{suite.name}", folder / f"merged-{suite.name}"
    for path, sources in zip(suites, (paths, dict.fromkeys(paths, whole)), strict=True):
        path.write_text("".join(json.dumps(c | {"sources": [str(sources[c["sources"][0]])]}) + "\n" for c in kept))
    return suites


def _tables_in(query: str) -> Iterator[str]:
    return (table.name.lower() for table in sqlglot.parse_one(query, "sqlite").find_all(exp.Table))
