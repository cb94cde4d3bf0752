"""A query stops at its deadline or on Ctrl-C, on every store, and leaves no process behind."""

import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from kbqa.errors import QueryError, QueryTimeoutError
from kbqa.stores import rdf_engine, rdf_loading

NUMBERS = range(1_000)
ENDLESS_SQL = "SELECT sum(a.n * b.n % 7 * c.n % 5 * d.n) FROM t a, t b, t c, t d"
ENDLESS = "SELECT (COUNT(*) AS ?n) { ?a ?p ?b . ?c ?p ?d . ?e ?p ?f . ?g ?p ?h }"
COUNT = "SELECT (COUNT(*) AS ?n) { ?s ?p ?o }"
TURTLE = "".join(f"<e:{n}> <e:p> {n} ." for n in NUMBERS)
SOURCES = {
    "t.sqlite": "CREATE TABLE t (n); INSERT INTO t VALUES " + ", ".join(f"({n})" for n in NUMBERS),
    "t.csv": "n\n" + "\n".join(map(str, NUMBERS)),
    "t.ttl": TURTLE,
    "on disk.ttl": TURTLE,
}
SCRIPT = f"""
import os, sys
from pathlib import Path
from kbqa.stores.rdf import RdfStore
print("begun")
store = RdfStore([Path(sys.argv[1])])
def count():
    print(store.run("{COUNT}", timeout=30, limit=1), flush=True)
"""


@pytest.fixture(params=SOURCES)
def store(request, write, load, monkeypatch):
    if request.param == "on disk.ttl":
        monkeypatch.setattr(rdf_loading, "MAX_IN_MEMORY", 0)
    return load(write(request.param, SOURCES[request.param]))


@pytest.fixture
def graph(write, load, monkeypatch):
    """With workers of its own, whatever other tests have left open."""
    monkeypatch.setattr(rdf_engine, "_pool", rdf_engine._Pool())
    with closing(load(write("t.ttl", TURTLE))) as graph:
        yield graph


def endless(store, timeout):
    return store.run(ENDLESS if store.dialect == "sparql" else ENDLESS_SQL, timeout=timeout, limit=1)


def works(store):
    return store.run(COUNT if store.dialect == "sparql" else "SELECT count(*) FROM t", timeout=30, limit=1) == [(1000,)]


def children(pid="self"):
    return {int(each) for task in Path(f"/proc/{pid}/task").glob("*/children") for each in task.read_text().split()}


def state(pid):
    """R while any of its threads runs, and Z once it has ended."""
    try:
        return min(task.read_text().rpartition(") ")[2][0] for task in Path(f"/proc/{pid}/task").glob("*/stat"))
    except (OSError, ValueError):
        return "Z"


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_the_deadline_stops_a_query_and_the_next_one_runs(store):
    for _ in range(2):
        with pytest.raises(QueryTimeoutError, match=r"more than 0\.05 s"):
            endless(store, 0.05)
        assert works(store)


def test_so_does_ctrl_c(store):
    assert works(store)
    threading.Timer(0.2, signal.pthread_kill, [threading.main_thread().ident, signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        endless(store, 30)
    assert works(store)


def test_no_process_outlasts_its_deadline_or_the_last_graph(request):
    before = children()
    graph = request.getfixturevalue("graph")
    [worker] = children() - before
    with pytest.raises(QueryTimeoutError):
        endless(graph, 0.05)
    assert not Path(f"/proc/{worker}").exists() and works(graph)
    graph.close()
    assert children() <= before


def test_graphs_share_a_process(graph, write, load, rows):
    before = children()
    other = load(write("other.ttl", "<e:a> <e:p> 1 ."))
    assert rows(other, COUNT) == [(1,)] and works(graph)
    other.close()
    assert works(graph) and children() == before


def test_a_slow_query_holds_up_no_other_and_ends_when_its_graph_is_closed(graph):
    with ThreadPoolExecutor(7) as threads:
        slow = threads.submit(endless, graph, 60)
        wait_until(lambda: rdf_engine._pool._busy)
        assert all(threads.map(works, [graph] * 50)) and not slow.done()
        graph.close()
        with pytest.raises(QueryError, match="closed"):
            slow.result()


def test_a_process_that_the_system_kills_is_replaced(request):
    before = children()
    graph = request.getfixturevalue("graph")
    assert works(graph)
    [worker] = children() - before
    threading.Timer(0.1, os.kill, [worker, signal.SIGKILL]).start()
    with pytest.raises(QueryError, match="has ended"):
        endless(graph, 30)
    assert works(graph)


def test_a_query_ends_with_a_parent_that_is_killed(write):
    script = write("script.py", SCRIPT + f"count(); store.run('{ENDLESS}', timeout=60, limit=1)")
    with subprocess.Popen([sys.executable, script, write("t.ttl", TURTLE)], stdout=subprocess.PIPE) as parent:
        parent.stdout.readline(), parent.stdout.readline()
        [worker] = children(parent.pid)
        wait_until(lambda: state(worker) == "R")
        parent.kill()
    wait_until(lambda: state(worker) == "Z")


def test_a_script_needs_no_guard_and_may_fork(write):
    forking = "count()\nif pid := os.fork():\n    os.waitpid(pid, 0)\ncount()"
    printed = subprocess.check_output([sys.executable, write("script.py", SCRIPT + forking), write("t.ttl", TURTLE)])
    assert printed.split() == [b"begun", *[b"[(1000,)]"] * 3]


def test_a_deadline_holds_in_the_child_of_a_fork():
    script = """
import os, threading
from kbqa.stores.deadlines import Watchdog
watchdog, stopped = Watchdog(), threading.Event()
with watchdog.watch(print, 60):
    pass
if not os.fork():
    with watchdog.watch(stopped.set, 0):
        print(stopped.wait(10))
"""
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"True"]
