"""An endpoint that misbehaves on demand: pyoxigraph behind a small HTTP server."""

import base64
import re
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs

import pyoxigraph
import pytest

import kbqa
from kbqa.errors import QueryError, QueryTimeoutError, SourceError
from kbqa.stores.remote import protocol
from tests.remote.servers import HOST
from tests.remote.test_databases import run
from tests.remote.test_endpoints import pets

COUNT = "count(λx.pet(x))"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        [query] = parse_qs(self.rfile.read(int(self.headers["Content-Length"])).decode())["query"]
        server = self.server
        server.logins.append(self.headers["Authorization"])
        if server.cap:
            query = re.sub(r"(?<=\nLIMIT )\d+", lambda asked: str(min(int(asked[0]), server.cap)), query)
        body = server.store.query(query).serialize(format=pyoxigraph.QueryResultsFormat.JSON)
        with suppress(OSError):
            (server.faults.pop(0) if server.faults else Handler.reply)(self, body)

    def reply(self, body, status=200, **headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer((HOST, 0), Handler) as server:
        server.store, server.faults, server.logins, server.cap = pyoxigraph.Store(), [], [], None
        server.store.load(pets(120), pyoxigraph.RdfFormat.TURTLE)
        server.url = f"http://{HOST}:{server.server_port}/sparql"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def busy(handler, _):
    handler.reply(b"", 503)


def cut_short(handler, body):
    handler.reply(body[:-3])


def hangs_up(handler, _):
    pass


@pytest.mark.parametrize(("fault", "message"), [(busy, "unavailable"), (cut_short, "cut short"), (hangs_up, "failed")])
def test_a_passing_fault_is_retried_and_a_lasting_one_is_an_error(server, load, fault, message):
    store = load(server.url)
    server.faults = [fault] * 2
    assert run(store, COUNT) == [(120,)]
    server.faults = [fault] * 3
    with pytest.raises(QueryError, match=message):
        run(store, COUNT)


def test_an_endpoint_that_asks_for_a_long_pause_is_left_alone(server, load):
    store = load(server.url)
    server.faults = [lambda handler, _: handler.reply(b"", 429, Retry_After="3600")]
    with pytest.raises(QueryError, match="429"):
        run(store, COUNT)


def test_a_reply_that_is_marked_partial_is_no_answer(server, load):
    store = load(server.url)
    server.faults = [lambda handler, body: handler.reply(body, X_SQL_State="S1TAT")]
    with pytest.raises(QueryTimeoutError):
        run(store, COUNT)


def test_results_that_are_cut_without_a_word_are_paged(server, load):
    server.cap = 100
    store = load(server.url)
    assert store.schema.main.size == 120
    assert len(set(run(store, "λx.pet(x)"))) == 120


def test_the_deadline_is_for_the_whole_reply(server, load):
    def trickles(handler, _):
        handler.reply(b"{")
        for _ in range(600):
            handler.wfile.write(b" ")
            time.sleep(0.05)

    store, server.faults = load(server.url), [trickles]
    with pytest.raises(QueryTimeoutError, match=r"0\.3 s"):
        store.run("SELECT * WHERE { ?s ?p ?o }", timeout=0.3, limit=1)


def test_a_huge_reply_is_refused(server, load, monkeypatch):
    store = load(server.url)
    monkeypatch.setattr(protocol, "MAX_REPLY_BYTES", 999)
    with pytest.raises(QueryError, match="larger than the limit"):
        run(store, "λx.pet(x)")


@pytest.mark.parametrize(
    ("login", "header"), [("ann:a%40b", f"Basic {base64.b64encode(b'ann:a@b').decode()}"), (":t0ken", "Bearer t0ken")]
)
def test_credentials_are_sent_but_follow_no_redirect_and_are_not_echoed(server, load, login, header):
    store = load(server.url.replace("//", f"//{login}@"))
    assert set(server.logins) == {header}
    server.faults = [lambda handler, _: handler.reply(b"", 302, Location=f"{server.url}/new")]
    with pytest.raises(QueryError, match=r"redirects to .*/new"):
        run(store, COUNT)
    server.faults = [lambda handler, _: handler.reply(f"bad login {login} or {header}".encode(), 500)]
    with pytest.raises(QueryError, match=r"bad login \w*:\*\*\* or \w+ \*\*\*$"):
        run(store, COUNT)


@pytest.mark.parametrize("body", [b"<html></html>", b"name,age\nRex,3", b'{"pets": []}'])
def test_what_is_no_endpoint_is_refused(server, body):
    server.faults = [lambda handler, _: handler.reply(body)]
    with pytest.raises(SourceError, match="is no SPARQL endpoint"):
        kbqa.open(server.url)


def test_no_update_is_sent(server, load, rows):
    with pytest.raises(QueryError, match="only a SELECT"):
        rows(load(server.url), "DELETE WHERE { ?s ?p ?o }")
