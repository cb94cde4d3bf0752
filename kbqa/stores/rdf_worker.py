"""The process in which SPARQL runs. It takes pickled requests on its input, and ends as soon as that does."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Iterator
from itertools import islice
from queue import SimpleQueue
from typing import Any

from pyoxigraph import Literal, QuerySolutions, RdfFormat, Store, parse

from kbqa.stores.rdf_functions import FUNCTIONS, aggregates, node_of, value_of


def serve() -> None:
    """The input ends with the parent, however that ends. It is watched even while a query runs."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests = SimpleQueue[tuple[Any, ...]]()
    threading.Thread(target=_reply, args=[requests], daemon=True).start()
    try:
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _reply(requests: SimpleQueue[tuple[Any, ...]]) -> None:
    """With rows, or with a text that says why there are none."""
    graphs: dict[int, Store] = {}
    try:
        while True:
            try:
                reply: object = [*_carry_out(requests.get(), graphs)]
            except (SyntaxError, OSError, RuntimeError, ValueError, MemoryError) as error:
                reply = " ".join(str(error).split()) or type(error).__name__
            pickle.dump(reply, sys.stdout.buffer)
            sys.stdout.buffer.flush()
    finally:
        os._exit(1)


def _carry_out(request: tuple[Any, ...], graphs: dict[int, Store]) -> Iterator[tuple[object, ...]]:
    match request:
        case ("load", number, str(folder)):
            graphs[number] = Store.read_only(folder)
        case ("load", number, bytes(lines)):  # `load` would rename the blank nodes
            graphs[number] = Store()
            graphs[number].extend(parse(lines, RdfFormat.N_QUADS, lenient=True))
        case ("drop", number):
            del graphs[number]
        case ("query", number, query, limit):
            found = graphs[number].query(
                query, custom_functions=FUNCTIONS, custom_aggregate_functions=aggregates(query)
            )
            if isinstance(found, QuerySolutions):
                yield from (tuple(map(_cell, solution)) for solution in islice(found, limit))
            else:
                yield (bool(found),)


def _cell(term: object) -> object:
    """A node is told from a text by being in a tuple."""
    if term is None:
        return None
    return value_of(term) if isinstance(term, Literal) else (node_of(term),)
