import shutil
import sqlite3
import threading
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import httpx
import pytest

import kbqa
from kbqa.server.access import Access
from kbqa.server.app import create_app
from kbqa.server.listening import Server, listen, url_of

FIXTURES = Path(__file__).parents[2] / "fixtures"

ODD = """
CREATE TABLE item (id INTEGER PRIMARY KEY, name TEXT, price REAL, serial_id INTEGER);
INSERT INTO item VALUES
    (1, '<img src=x onerror="document.title=1">', 5.5, 9007199254740993),
    (2, '=1+2', 7, 2),
    (3, '😀 café', -2, 3);
CREATE TABLE star (id INTEGER PRIMARY KEY, name TEXT, mass REAL, story TEXT);
INSERT INTO star VALUES (1, 'Vega', 1e999, replace(hex(zeroblob(3000)), '00', 'x'));
CREATE TABLE ticket (id INTEGER PRIMARY KEY, name TEXT);
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2500)
INSERT INTO ticket SELECT i, printf('%s-%04d', hex(zeroblob(20)), i) FROM n;
"""

PROJECT = """\
version: 1
sources:
  - shop
tables:
  customers:
    columns:
      email: {hidden: true}
"""


@contextmanager
def running(kb, access=None):
    """A real server on a free port of loopback, and a client of it."""
    with listen("127.0.0.1", 0) as listener:
        server = Server(create_app(kb, access or Access()))
        thread = threading.Thread(target=server.run, args=[[listener]])
        url = url_of(listener)
        thread.start()
        try:
            with httpx.Client(base_url=url, timeout=120, trust_env=False) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture
def serve():
    with ExitStack() as stack:
        yield lambda kb, access=None: stack.enter_context(running(kb, access))


@pytest.fixture(scope="session")
def shop():
    with kbqa.open(FIXTURES / "shop") as kb:
        yield kb


@pytest.fixture(scope="session")
def client(shop):
    with running(shop) as client:
        yield client


@pytest.fixture(scope="session")
def odd(tmp_path_factory):
    """Markup, a formula, infinity, a long key, a long text and a long table."""
    path = tmp_path_factory.mktemp("odd") / "odd.sqlite"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(ODD)
    with kbqa.open(path) as kb:
        yield kb


@pytest.fixture
def parcels(write):
    """A table in which "city" has two readings, and its project file."""
    lines = [f"{at},{'Oslo' if at % 3 else 'Rome'},{'Lima' if at % 2 else 'Kyiv'}" for at in range(1, 13)]
    table = write("parcels/parcels.csv", "\n".join(["parcel_id,sender_city,receiver_city", *lines]))
    return table, write("parcels/kbqa.yaml", "version: 1\nsources:\n  - parcels.csv\n")


@pytest.fixture
def project(tmp_path):
    """The shop with a project file, which hides the customers' email."""
    shutil.copytree(FIXTURES / "shop", tmp_path / "shop")
    (tmp_path / "kbqa.yaml").write_text(PROJECT)
    with kbqa.open(tmp_path / "kbqa.yaml") as kb:
        yield kb
