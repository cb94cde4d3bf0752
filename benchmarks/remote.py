"""The cost of a question on TPC-H in PostgreSQL and in Trino, beside that of the query that an expert would write.

    python -m tests.remote.servers postgresql trino -- python -m benchmarks.remote --scale 0.1

The ratio is (time of `ask` - parse time) / time of the expert's query, each the least of some alternating runs. The
parse time is what `ask` spends outside the server. The rows must agree. PostgreSQL's data comes from `tpchgen-cli`,
with keys and no other index; Trino's from its own generator, copied into memory. Columns have Trino's names.
"""

import argparse
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import kbqa
from kbqa.stores.remote.sample import plain
from kbqa.stores.remote.server import Server
from tests.remote import hosts

TABLES = {
    "region": "regionkey INT PRIMARY KEY, name CHAR(25), comment TEXT",
    "nation": "nationkey INT PRIMARY KEY, name CHAR(25), regionkey INT, comment TEXT",
    "supplier": "suppkey INT PRIMARY KEY, name CHAR(25), address TEXT, nationkey INT, phone CHAR(15), "
    "acctbal DECIMAL, comment TEXT",
    "customer": "custkey INT PRIMARY KEY, name TEXT, address TEXT, nationkey INT, phone CHAR(15), acctbal DECIMAL, "
    "mktsegment CHAR(10), comment TEXT",
    "part": "partkey INT PRIMARY KEY, name TEXT, mfgr CHAR(25), brand CHAR(10), type TEXT, size INT, "
    "container CHAR(10), retailprice DECIMAL, comment TEXT",
    "partsupp": "partkey INT, suppkey INT, availqty INT, supplycost DECIMAL, comment TEXT, "
    "PRIMARY KEY (partkey, suppkey)",
    "orders": "orderkey INT PRIMARY KEY, custkey INT, orderstatus CHAR(1), totalprice DECIMAL, orderdate DATE, "
    "orderpriority CHAR(15), clerk CHAR(15), shippriority INT, comment TEXT",
    "lineitem": "orderkey INT, partkey INT, suppkey INT, linenumber INT, quantity DECIMAL, extendedprice DECIMAL, "
    "discount DECIMAL, tax DECIMAL, returnflag CHAR(1), linestatus CHAR(1), shipdate DATE, commitdate DATE, "
    "receiptdate DATE, shipinstruct CHAR(25), shipmode CHAR(10), comment TEXT, PRIMARY KEY (orderkey, linenumber)",
}
KEYS = {
    "regionkey": "region", "nationkey": "nation", "suppkey": "supplier", "custkey": "customer", "partkey": "part",
    "orderkey": "orders",
}  # fmt: skip
BY_NATION = "orders JOIN (customer JOIN nation USING (nationkey)) USING (custkey)"
QUESTIONS = {
    "how many orders are there?": "SELECT count(*) FROM orders",
    "what is the average quantity of line items?": "SELECT avg(quantity) FROM lineitem",
    "total extended price by ship mode": "SELECT shipmode, sum(extendedprice) FROM lineitem GROUP BY 1",
    "how many line items have a discount above 0.05?": "SELECT count(*) FROM lineitem WHERE discount > 0.05",
    "how many orders were placed in 1995?": "SELECT count(*) FROM orders "
    "WHERE orderdate >= DATE '1995-01-01' AND orderdate < DATE '1996-01-01'",
    "number of orders per year": "SELECT extract(YEAR FROM orderdate), count(*) FROM orders GROUP BY 1",
    "how many orders were placed by customers from Germany?": f"SELECT count(*) FROM {BY_NATION} "
    "WHERE nation.name = 'GERMANY'",
    "average total price of orders for each nation": f"SELECT nation.name, avg(totalprice) FROM {BY_NATION} GROUP BY 1",
    "order keys of the 5 orders with the highest total price": "SELECT orderkey FROM orders "
    "ORDER BY totalprice DESC LIMIT 5",
    "which supplier has the most line items?": "SELECT name FROM supplier JOIN (SELECT suppkey FROM lineitem "
    "GROUP BY 1 ORDER BY count(*) DESC FETCH FIRST 1 ROWS WITH TIES) AS top USING (suppkey)",
    "how many customers have no orders?": "SELECT count(*) FROM customer AS c "
    "WHERE NOT EXISTS (SELECT 1 FROM orders AS o WHERE o.custkey = c.custkey)",
    "total quantity of line items by part brand": "SELECT brand, sum(quantity) FROM lineitem JOIN part USING (partkey) "
    "GROUP BY 1",
}


def load_postgresql(db, scale):
    with TemporaryDirectory() as folder:
        generator = Path(sys.executable).with_name("tpchgen-cli")
        subprocess.run([generator, "csv", "-s", str(scale), "--output-dir", folder], check=True, capture_output=True)
        for table, columns in TABLES.items():
            db.execute(f"CREATE TABLE {table} ({columns})")
            with db.connection.connection.cursor().copy(f"COPY {table} FROM STDIN (FORMAT csv, HEADER)") as stream:
                stream.write(Path(folder, f"{table}.csv").read_bytes())
            for key, target in KEYS.items():
                if f"{key} INT," in columns:
                    db.refer(table, [key], target, [key])
    db.execute(f"VACUUM ANALYZE {', '.join(TABLES)}")


def load_trino(db, scale):
    for table in TABLES:
        db.execute(f'CREATE TABLE {table} AS SELECT * FROM tpch."sf{scale}".{table}')


def timed(work, *arguments):
    began = time.perf_counter()
    result = work(*arguments)
    return time.perf_counter() - began, result


def cells(rows):
    return sorted([f"{c:.8g}" if isinstance(c, int | float) else c.strip() for c in map(plain, row)] for row in rows)


def agree(rows, expected):
    """An answer may show more columns than were asked for, such as the measure of a top."""
    return bool(rows) and cells(row[: len(expected[0])] for row in rows) == cells(expected)


def measure(db, runs, calls):
    opening, kb = timed(kbqa.open, db.url)
    print(f"\n{db.name}: opened in {opening:.1f} s\n  ask ms  parse  expert  ratio  queries")
    ratios = []
    with kb:
        for question, sql in QUESTIONS.items():
            asked, parsed, expert = [], [], []
            for _ in range(runs):
                calls.clear()
                took, answer = timed(kb.ask, question)
                asked.append(took)
                parsed.append(took - sum(calls))
                took, expected = timed(db.execute, sql)
                expert.append(took)
            ratio = min(whole - parse for whole, parse in zip(asked, parsed, strict=True)) / min(expert)
            right = agree(answer.rows, expected)
            ratios += [ratio] * right
            times = "".join(f"{1000 * min(each):8.0f}" for each in (asked, parsed, expert))
            print(
                f"{times}{ratio:7.2f}{len(calls):5}  {question}"
                + f"  WRONG: {answer.reason or answer.reading}" * (not right)
            )
    summary = f"ratio: median {statistics.median(ratios):.2f}, worst {max(ratios):.2f}"
    print(f"  {len(ratios)} of {len(QUESTIONS)} right; {summary}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--scale", type=float, default=0.1, help="1 has 6 million line items")
    parser.add_argument("--runs", type=int, default=4)
    args = parser.parse_args()
    calls, real_rows = [], Server.rows

    def rows(*arguments):
        took, found = timed(real_rows, *arguments)
        calls.append(took)
        return found

    Server.rows = rows
    loaders = {
        name: load for name, load in (("postgresql", load_postgresql), ("trino", load_trino)) if hosts.url_of(name)
    }
    if not loaders:
        parser.error("no server is running: see --help")
    for name, load in loaders.items():
        with hosts.database(name) as db:
            load(db, args.scale)
            measure(db, args.runs, calls)


if __name__ == "__main__":
    main()
