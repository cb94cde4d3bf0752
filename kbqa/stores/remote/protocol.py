"""The SPARQL protocol, with a whole deadline and retries. A reply that is not whole is never taken for one."""

import json
import re
import time
from collections.abc import Sequence
from email.message import Message
from http.client import HTTPException, HTTPResponse
from typing import Any, NamedTuple
from urllib import request
from urllib.error import HTTPError
from urllib.parse import urlencode

from SPARQLWrapper import JSON, POST, SPARQLWrapper

from kbqa.errors import QueryError, QueryTimeoutError
from kbqa.schema.graph_triples import Literal, Node, terms
from kbqa.stores.remote.address import Address
from kbqa.stores.remote.calls import LONGEST, MEASURING, UnreachableError, if_possible, within

MAX_REPLY_BYTES = 2**28
GRAPH_OPTION = "default-graph-uri"
STRING = "http://www.w3.org/2001/XMLSchema#string"

Term = Node | Literal
Solution = tuple[Term | None, ...]

_PAUSES = (0.1, 0.5)  # seconds before each further attempt
_BUSY = (429, 502, 503, 504)
_ROUND = 50  # an endpoint that cuts results without a word does so at a multiple of this
_PROLOGUE = re.compile(r"(?:PREFIX [^\n]*\n)*")


class _Reply(NamedTuple):
    rows: list[Solution]
    cut: bool  # the endpoint says so


class _PassingError(UnreachableError):
    """Another attempt may succeed, after at least `pause` seconds."""

    pause = 0.0


class _NoRedirects(request.HTTPRedirectHandler):
    """urllib would send the credentials on to the new host, and leave the query behind."""

    def redirect_request(self, *_: Any) -> None:
        return None


class _Request(SPARQLWrapper):
    """Its own way to send follows redirects, and keeps a Digest password in an opener that the whole process shares."""

    def send(self, opener: request.OpenerDirector, seconds: float) -> HTTPResponse:
        response: HTTPResponse = opener.open(self._createRequest(), timeout=seconds)
        return response


class Endpoint:
    def __init__(self, address: Address) -> None:
        self.address, self.closed, self.is_virtuoso = address, False, False
        self._digest = False  # Basic authentication is tried first
        self.graphs = [value for name, value in address.options if name == GRAPH_OPTION]
        others = urlencode([(name, value) for name, value in address.options if name != GRAPH_OPTION])
        self._url = f"{address.parts.scheme}://{address.host}{address.parts.path or '/'}{others and '?' + others}"

    def select(self, query: str, seconds: float, limit: int) -> list[Solution]:
        """The first rows of a query that has no LIMIT. If the endpoint gives only so many at a time, it is paged."""
        if self.closed:
            raise QueryError(f"{self.address} is closed")
        deadline = time.monotonic() + min(seconds, LONGEST)

        def pages() -> list[Solution]:
            rows: list[Solution] = []
            while len(rows) < limit:
                page = self._retried(self._page(query, len(rows), limit - len(rows)), deadline)
                rows += page.rows
                if not page.rows or not (page.cut or len(page.rows) % _ROUND == 0):
                    break
            return rows[:limit]

        try:
            return within(seconds, pages)
        except QueryError as error:
            if time.monotonic() >= deadline or isinstance(error, QueryTimeoutError):
                raise QueryTimeoutError(seconds) from None
            raise

    def measure(self, query: str, limit: int, seconds: float = MEASURING) -> list[Solution] | None:
        return if_possible(lambda: self.select(query, seconds, limit))

    def _page(self, query: str, offset: int, limit: int) -> str:
        if self.is_virtuoso:  # which sorts no more than 10,000 rows for a LIMIT, but any number in a subquery
            body = query[_PROLOGUE.match(query).end() :]  # type: ignore[union-attr]  # it matches any text
            query = f"{query.removesuffix(body)}SELECT * WHERE {{ {{ {body} }} }}" if "\nORDER BY" in body else query
        return f"{query}\nLIMIT {limit}" + f" OFFSET {offset}" * bool(offset)

    def _retried(self, query: str, deadline: float) -> _Reply:
        for pause in _PAUSES:
            try:
                return self._attempt(query, deadline)
            except _PassingError as error:
                if time.monotonic() + (wait := max(pause, error.pause)) >= deadline:
                    raise
                time.sleep(wait)
        return self._attempt(query, deadline)

    def _attempt(self, query: str, deadline: float) -> _Reply:
        """No error is chained, as it may hold a secret."""
        address, seconds = self.address, max(deadline - time.monotonic(), 0.001)
        digest = self._digest
        try:
            with self._request(query, seconds, digest).send(self._opener(digest), seconds) as response:
                return self._reply(_content(response, deadline), response.headers)
        except HTTPError as error:
            with error:
                failure = self._refusal(error)
            if error.code == 401 and address.user and not digest:
                self._digest = True
                failure = _PassingError(str(failure))
        except (OSError, HTTPException, ValueError) as error:
            why = address.scrubbed(getattr(error, "reason", None) or error)
            failure = _PassingError(f"the connection to {address} failed: {why}")
        raise failure

    def _request(self, query: str, seconds: float, digest: bool) -> _Request:
        sparql, address = _Request(self._url, returnFormat=JSON, agent="kbqa"), self.address
        sparql.setMethod(POST)
        sparql.setOnlyConneg(True)
        sparql.setQuery(query)
        if not sparql.isSparqlQueryRequest():
            raise QueryError("only a SELECT is sent to a server")
        for graph in self.graphs:
            sparql.addParameter(GRAPH_OPTION, graph)
        if self.is_virtuoso:  # the protocol itself has no time limit, and Virtuoso ignores one under a second
            sparql.addParameter("timeout", str(max(round(1000 * seconds), 1000)))
        if address.user and not digest:
            sparql.setCredentials(address.user, address.password)
        elif address.password and not address.user:
            sparql.addCustomHttpHeader("Authorization", f"Bearer {address.password}")
        return sparql

    def _opener(self, digest: bool) -> request.OpenerDirector:
        passwords = request.HTTPPasswordMgrWithDefaultRealm()
        passwords.add_password(None, self._url, self.address.user, self.address.password)
        answering = [request.HTTPDigestAuthHandler(passwords), request.HTTPBasicAuthHandler(passwords)]
        return request.build_opener(_NoRedirects, *answering * digest)

    def _refusal(self, error: HTTPError) -> QueryError:
        address, code = self.address, error.code
        if code in (401, 403):
            return UnreachableError(f"{address} refused access (HTTP {code}): check the user and the password")
        if 300 <= code < 400:
            target = address.scrubbed(error.headers.get("Location", "another address")).partition("?")[0]
            return UnreachableError(f"{address} redirects to {target}: open that, if it is the endpoint")
        if code in (404, 405, 406, 415, 501):
            return self._no_endpoint()
        if code in _BUSY:
            busy = _PassingError(f"{address} is unavailable (HTTP {code})")
            busy.pause = int(after) if (after := error.headers.get("Retry-After", "")).isdecimal() else 0
            return busy
        said = address.scrubbed(_beginning(error).strip().partition("\n")[0])
        return QueryError(f"{address} could not run the query (HTTP {code}): {said}")

    def _no_endpoint(self) -> QueryError:
        return UnreachableError(f"{self.address} is no SPARQL endpoint; a file must be downloaded to be opened")

    def _reply(self, content: bytes, headers: Message) -> _Reply:
        self.is_virtuoso |= headers.get("Server", "").startswith("Virtuoso")
        if headers.get("X-SQL-State") == "S1TAT":  # Virtuoso gives what it has found by then, even for a count
            raise QueryTimeoutError(0)
        if headers.get("X-SQL-State"):
            said = self.address.scrubbed(headers.get("X-SQL-Message", ""))
            raise QueryError(f"{self.address} gave only a part of the result: {said}")
        if content.lstrip()[:1] not in (b"{", b""):
            raise self._no_endpoint()
        try:
            found = json.loads(content)
            names: Sequence[str] = found["head"]["vars"]
            rows = [tuple(_term(each.get(name)) for name in names) for each in found["results"]["bindings"]]
        except (ValueError, RecursionError):
            raise _PassingError(f"the reply of {self.address} was cut short") from None
        except (LookupError, TypeError, AttributeError):
            raise self._no_endpoint() from None
        return _Reply(rows, "X-SPARQL-MaxRows" in headers)


def _content(response: HTTPResponse, deadline: float) -> bytes:
    content = bytearray()
    while chunk := response.read1(2**20):
        content += chunk
        if time.monotonic() >= deadline:
            raise TimeoutError
        if len(content) > MAX_REPLY_BYTES:
            raise QueryError(f"the reply is larger than the limit of {MAX_REPLY_BYTES // 2**20} MiB; lower `max_rows`")
    return bytes(content)


def _beginning(error: HTTPError) -> str:
    try:
        return error.read(2**12).decode(errors="replace")
    except (OSError, HTTPException):
        return ""


def _term(binding: dict[str, str] | None) -> Term | None:
    if binding is None:
        return None
    text = str(binding["value"])
    if binding["type"] not in ("literal", "typed-literal"):
        return f"_:{text}" if binding["type"] == "bnode" else text
    shape = f"@{binding['xml:lang']}" if binding.get("xml:lang") else binding.get("datatype", STRING)
    return Literal({"1": "true", "0": "false"}.get(text, text) if shape in terms("flag") else text, shape)
