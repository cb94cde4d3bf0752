"""Servers that are down, slow or unwilling."""

import logging
import socket
import time
import traceback
from contextlib import closing
from urllib.parse import urlsplit

import pytest

import kbqa
from kbqa.errors import QueryError, QueryTimeoutError, SourceError
from tests.remote import hosts
from tests.remote.conftest import running
from tests.remote.relay import Relay
from tests.remote.servers import HOST

SECRET = "s3cr3t"
COUNT = "count(λx.pet(x))"


def all_that_is_told(error, caplog):
    """Chained errors too, even those that a traceback would not show."""
    chain = [error]
    for each in chain:
        chain += filter(None, [each.__cause__ or each.__context__])
    return "".join([*traceback.format_exception(error), *map(repr, chain), caplog.text])


@pytest.fixture(params=[*hosts.DATABASES, *hosts.ENDPOINTS])
def pets(request):
    """The URL of two pets on each server."""
    if running(request.param) in hosts.ENDPOINTS:
        yield hosts.graph(request.param, "<urn:x:rex> a <urn:x/Pet> . <urn:x:tom> a <urn:x/Pet> .")
        return
    with hosts.database(request.param) as db:
        db.create("pet", {"name": "VARCHAR(9)"}, [["Rex"], ["Tom"]])
        yield db.url


@pytest.mark.parametrize("scheme", ["postgresql", "mysql", "trino", "http"])
def test_a_server_that_is_down_is_named_without_the_password(scheme, caplog):
    caplog.set_level(logging.DEBUG)
    with socket.socket() as unheard, pytest.raises(SourceError, match="connect") as caught:
        unheard.bind((HOST, 0))
        kbqa.open(f"{scheme}://ann:{SECRET}@{HOST}:{unheard.getsockname()[1]}/shop")
    assert f"{scheme}://ann:***@{HOST}" in str(caught.value) and "\n" not in str(caught.value)
    assert SECRET not in all_that_is_told(caught.value, caplog)


@pytest.mark.parametrize("name", ["postgresql", "mariadb", "mysql", "virtuoso"])
def test_a_wrong_password_is_refused_and_not_repeated(name, caplog):
    caplog.set_level(logging.DEBUG)
    url = hosts.url_of(running(name))
    wrong = url.replace(urlsplit(url).password, SECRET)
    with pytest.raises(SourceError, match=r"(?i)password") as caught:
        kbqa.open(wrong)
    assert SECRET not in all_that_is_told(caught.value, caplog)


def test_a_lost_connection_is_an_error_and_then_is_made_again(pets):
    with closing(Relay(pets)) as relay, kbqa.open(relay.url, disable="embeddings") as kb:
        relay.hang_up()
        assert kb.query(COUNT).rows == [(2,)]
        relay.mode = "dropping"
        with pytest.raises(QueryError, match="connect"):
            kb.query(COUNT)
        relay.mode = "open"
        assert kb.query(COUNT).rows == [(2,)]


def test_a_server_that_falls_silent_is_given_up(pets):
    with closing(Relay(pets)) as relay, kbqa.open(relay.url, timeout=2, disable="embeddings") as kb:
        relay.mode = "silent"
        with pytest.raises(QueryTimeoutError, match="2 s"):
            kb.query(COUNT)
        relay.mode = "open"
        assert kb.query(COUNT).rows == [(2,)]


_RUNNING = {
    "postgres": "SELECT query FROM pg_stat_activity WHERE state = 'active'",
    "mysql": "SELECT info FROM information_schema.processlist WHERE info IS NOT NULL",
    "trino": "SELECT query FROM system.runtime.queries WHERE state NOT IN ('FINISHED', 'FAILED')",
}


def test_a_slow_query_is_stopped_on_the_server_too(db, load, rows):
    db.create("n", {"v": "BIGINT"}, [[n] for n in range(1_000)])
    store, tables = load(db.url), ", ".join(f"{db.schema}.n AS {alias}" for alias in "abcd")
    endless = f"SELECT max(a.v * b.v + c.v * d.v) AS endless FROM {tables}"
    with pytest.raises(QueryTimeoutError):
        store.run(endless, timeout=0.5, limit=1)
    deadline = time.monotonic() + 20
    while any("endless" in query for (query,) in db.execute(_RUNNING[db.dialect])):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    assert rows(store, f"SELECT count(*) FROM {db.schema}.n") == [(1_000,)]


def test_nothing_can_be_written(db, load, rows):
    db.create("n", {"v": "BIGINT"}, [[1]])
    attempts = ["DELETE FROM n", "INSERT INTO n SELECT * FROM n"]
    if db.dialect != "trino":
        body = "RETURNS INT BEGIN DELETE FROM n; RETURN 1; END"
        if db.dialect == "postgres":
            body = f"RETURNS INT AS 'DELETE FROM {db.schema}.n RETURNING 1' LANGUAGE sql"
        db.execute(f"CREATE FUNCTION wipe() {body}")
        attempts.append(f"SELECT {db.schema}.wipe()")
    store = load(db.url)
    for query in attempts:
        with pytest.raises(QueryError, match=r"(?i)only"):
            rows(store, query)
    assert db.execute("SELECT v FROM n") == [(1,)]


def test_a_table_that_has_gone_is_a_clear_error(db):
    db.create("pet", {"name": "VARCHAR(9)"}, [["Rex"]])
    with kbqa.open(db.url, disable="embeddings") as kb:
        db.execute("DROP TABLE pet")
        with pytest.raises(QueryError, match=r"could not run the query: .*pet.* exist"):
            kb.query(COUNT)
