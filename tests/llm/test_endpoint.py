"""The protocol, against a real server."""

import asyncio
import json
import logging
import socket
import sys
import threading
import time
from email.utils import formatdate

import pytest

from kbqa import LLM, MissingExtraError, OptionError
from kbqa.llm.endpoint import NoReadingError
from kbqa.llm.replies import query_in

KEY = "made-up-key-0123456789"
HELLO = [{"role": "user", "content": "hello"}]
QUERY = "SELECT name\nFROM products\n\nWHERE unit_price > 200"


def completion(content, **more):
    return 200, json.dumps({"choices": [{"message": {"content": content}, **more}]}).encode()


def failure(llm):
    with pytest.raises(NoReadingError) as caught:
        llm.complete(HELLO)
    return str(caught.value)


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions"])
def test_a_request(endpoint, ending):
    endpoint.script("hi")
    assert LLM(f"{endpoint.url}{ending}?version=2", "m", KEY + "\n").complete(HELLO) == "hi"
    [request] = endpoint.requests
    assert (request.path, request.headers["Authorization"]) == ("/v1/chat/completions?version=2", f"Bearer {KEY}")
    assert json.loads(request.body) == {"model": "m", "messages": HELLO, "temperature": 0}


def test_it_needs_no_key_and_works_within_an_event_loop(endpoint):
    async def notebook():
        return LLM(endpoint.url, "m").complete(HELLO)

    endpoint.script(completion([{"type": "thinking"}, {"type": "text", "text": "hi \ud800"}]))
    assert asyncio.run(notebook()) == "hi ?"
    assert "Authorization" not in endpoint.requests[0].headers


@pytest.mark.parametrize(
    "setting",
    [
        *(
            {"url": url}
            for url in ("", None, "localhost:11434", "ftp://localhost", "http://", "http://localhost:99999")
        ),
        {"url": f"http://me:{KEY}@localhost"},
        *({"model": model} for model in ("", None, "a\nb")),
        *({"key": key} for key in (f"{KEY}\r\nX: y", f"{KEY}é", 7)),
        *({"timeout": timeout} for timeout in (0, -1, float("nan"), float("inf"), "3", None)),
        {"send_categories": "no"},
    ],
)
def test_a_bad_setting_is_told_at_once(endpoint, setting):
    with pytest.raises(OptionError, match=f"`{next(iter(setting))}`") as caught:
        LLM(**{"url": endpoint.url, "model": "m", **setting})
    assert KEY not in str(caught.value)


def test_so_is_a_missing_extra(endpoint, monkeypatch):
    monkeypatch.setitem(sys.modules, "httpx", None)
    with pytest.raises(MissingExtraError, match=r"\[llm\]"):
        LLM(endpoint.url, "m")


def test_the_key_is_in_no_repr_message_or_log(endpoint, caplog):
    caplog.set_level(logging.DEBUG)
    llm = LLM(endpoint.url, "m", KEY)
    endpoint.script((401, f"wrong key {KEY}".encode()), f"your key is {KEY}")
    told = failure(llm)
    assert "401" in told and len(endpoint.requests) == 1
    assert KEY not in "".join([repr(llm), told, llm.complete(HELLO), caplog.text])
    assert caplog.text


def test_a_redirect_is_not_followed(endpoint, start_endpoint):
    other = start_endpoint()
    endpoint.script((307, b"", {"Location": f"{other.url}/chat/completions"}))
    assert "redirects are not followed" in failure(LLM(endpoint.url, "m", KEY))
    assert not other.requests


def test_loopback_goes_by_no_proxy(endpoint, start_endpoint, monkeypatch):
    proxy = start_endpoint()
    for name in ("NO_PROXY", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", proxy.url.removesuffix("/v1"))
    endpoint.script("hi")
    assert LLM(endpoint.url, "m", KEY).complete(HELLO) == "hi"
    assert not proxy.requests


@pytest.mark.parametrize(
    ("start", "drip"),
    [(b"", b""), (b"HTTP/1.1 200 OK\r\nX-Slow: ", b"a"), (b"HTTP/1.1 200 OK\r\nContent-Length: 9999\r\n\r\n", b" ")],
    ids=["silence", "headers", "body"],
)
def test_the_timeout_is_for_the_whole_reply(endpoint, start, drip):
    hung_up = threading.Event()

    def trickle(request):
        request.wfile.write(start)
        try:
            while not endpoint.closing.wait(0.02):
                request.wfile.write(drip)
        except ConnectionError:
            hung_up.set()

    endpoint.script(trickle)
    assert failure(LLM(endpoint.url, "m", timeout=1)) == "no whole reply came within 1 s"
    assert not drip or hung_up.wait(10)


def test_a_rate_limit_is_waited_out(endpoint):
    endpoint.script((429, b"", {"Retry-After": 1}), "hi")
    began = time.monotonic()
    assert LLM(endpoint.url, "m").complete(HELLO) == "hi"
    assert time.monotonic() - began >= 1 and len(endpoint.requests) == 2


@pytest.mark.parametrize(
    "wait", ["600", formatdate(time.time() + 3_000, usegmt=True), "9" * 400], ids=["s", "date", "far"]
)
def test_a_long_one_spares_the_endpoint_later_questions_too(endpoint, wait):
    endpoint.script((429, b"", {"Retry-After": wait}))
    llm = LLM(endpoint.url, "m")
    assert "asks to wait" in failure(llm) and "asks to wait" in failure(llm)
    assert len(endpoint.requests) == 1


@pytest.mark.parametrize(("status", "tries"), [(429, 3), (500, 3), (503, 3), (400, 2), (403, 1), (404, 1), (501, 1)])
def test_only_what_may_pass_is_tried_again(endpoint, status, tries):
    endpoint.script((status, b"", {"Retry-After": 0}))
    assert f"HTTP {status}" in failure(LLM(endpoint.url, "m"))
    assert len(endpoint.requests) == tries


def test_it_recovers(endpoint):
    endpoint.script((502, b"", {"Retry-After": "soon"}), (400,), "hi")
    assert LLM(endpoint.url, "m").complete(HELLO) == "hi"
    assert ["temperature" in json.loads(each.body) for each in endpoint.requests] == [True, True, False]


def test_nobody_listens():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "ConnectError" in failure(LLM(f"http://127.0.0.1:{deaf.getsockname()[1]}", "m"))


def endless(request):
    request.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
    while not request.server.closing.is_set():
        request.wfile.write(b" " * 65_536)


NONSENSE = (b"", b"<html>", b"\xff\xfe\x00", b"[]", b"null", b'{"choices": []}', b'{"error": 1}', b"[" * 100_000)


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        (endless, "more than 1,000,000 bytes"),
        (lambda request: None, "connection"),
        (lambda request: request.wfile.write(b"not HTTP\r\n\r\n"), "connection"),
        ((200, b"{", {"Content-Length": 50}), "connection"),
        (completion(QUERY, finish_reason="length"), "cut off"),
        (completion(7), "not a chat completion"),
        *(((200, body), "not a chat completion") for body in NONSENSE),
    ],
)
def test_broken_replies(endpoint, step, reason):
    endpoint.script(step)
    assert reason in failure(LLM(endpoint.url, "m"))


@pytest.mark.parametrize(
    "reply",
    [
        "{}",
        "```sql\n{}\n```",
        "```{}```",
        "```sql\n{}",
        "With pleasure! Select this:\n\n```SQL\n{}\n```\nIt gives:\n```\nLaptop\n```",
        "The query is `{}`.",
        "Here is the query: {};\nThis lists the dear ones.",
        "Sure.\n{}\n\nIt lists the dear ones.",
        "<think>SELECT 1, or NONE?</think>\n{}",
    ],
)
def test_the_query_is_found(reply):
    assert query_in(reply.format(QUERY)).strip() == QUERY


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (" \n", "empty"),
        ("I am sorry, but I cannot help with that.", "no query"),
        ("**NONE**: there is no such column", "cannot answer"),
        ("```SELECT 1``` or ```SELECT 2```", "several"),
        pytest.param("SELECT " + "1, " * 5_000, "10,000", id="long"),
    ],
)
def test_or_there_is_none(reply, reason):
    with pytest.raises(NoReadingError, match=reason):
        query_in(reply)
