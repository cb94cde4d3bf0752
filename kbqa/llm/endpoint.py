"""An OpenAI-compatible chat endpoint. No message quotes what it says of a failure, since that may echo the key."""

from __future__ import annotations

import asyncio
import json
import math
import re
import threading
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import TYPE_CHECKING, NamedTuple

from kbqa.errors import KbqaError, OptionError
from kbqa.extras import needing

if TYPE_CHECKING:
    import httpx

MAX_REPLY = 1_000_000  # bytes
MAX_TIMEOUT = MAX_PAUSE = 3_600.0
BACKOFFS = (0.25, 1.0)  # seconds before each further try, unless the endpoint says how long to wait
SECRET_LENGTH = 8  # a shorter key is a placeholder, which a query may well hold by chance

Messages = Sequence[Mapping[str, str]]

_PASSING = (429, 500, 502, 503, 504)
_HINTS = {
    401: "check `key`",
    403: "check `key`",
    404: "check `url` and `model`",
    429: "the rate limit or the quota is reached",
}
_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|::1")


class NoReadingError(KbqaError):
    """The model gave no query. It becomes a note, and never reaches the caller."""


class _Reply(NamedTuple):
    status: int
    pause: float | None  # the seconds that Retry-After asks for
    body: bytes


class LLM:
    """A language model for `kbqa.open` to fall back on. `docs/llm.md` says what it is sent.

    Args:
        url: The base of the API, such as "http://localhost:11434/v1".
        model: Its name at that endpoint.
        key: Sent as a bearer token, to that address only.
        timeout: Seconds for all of one question's exchange, with waits and further tries.
        send_categories: Also send the values of text columns that have only a few, such as a status.
    """

    def __init__(
        self, url: str, model: str, key: str | None = None, *, timeout: float = 30.0, send_categories: bool = False
    ) -> None:
        self._url = _completions_url(url)
        if not (isinstance(model, str) and model.strip() and model.isprintable()):
            raise OptionError("the `model` of an LLM must be its name at the endpoint")
        if not (key is None or (isinstance(key, str) and re.fullmatch(r"[!-~]*", key.strip()))):
            raise OptionError("the `key` of an LLM must be a text in ASCII, without spaces")
        if not (isinstance(timeout, int | float) and 0 < timeout <= MAX_TIMEOUT):
            raise OptionError(f"the `timeout` of an LLM must be more than 0 and at most {MAX_TIMEOUT:g} seconds")
        if not isinstance(send_categories, bool):
            raise OptionError("`send_categories` must be True or False")
        self.model, self.timeout, self.send_categories = model, timeout, send_categories
        self._key = (key or "").strip()
        self._not_before = 0.0  # a Retry-After holds for later questions too

    def __repr__(self) -> str:
        return f"<LLM {self.model} at {self._url.netloc.decode()}>"

    def complete(self, messages: Messages) -> str:
        """The model's reply. It has a thread of its own, since the caller's may be running an event loop."""
        outcome = Future[bytes]()

        def work() -> None:
            try:
                outcome.set_result(asyncio.run(asyncio.wait_for(self._exchange(messages), self.timeout)))
            except BaseException as error:
                outcome.set_exception(error)

        threading.Thread(target=work, daemon=True).start()
        try:
            text = _content(outcome.result(self.timeout))
        except TimeoutError:
            raise NoReadingError(f"no whole reply came within {self.timeout:g} s") from None
        return text.replace(self._key, "…") if len(self._key) >= SECRET_LENGTH else text

    async def _exchange(self, messages: Messages) -> bytes:
        deadline, backoffs = time.monotonic() + self.timeout, iter(BACKOFFS)
        request = {"model": self.model, "messages": messages, "temperature": 0}
        while self._not_before < deadline:
            await asyncio.sleep(self._not_before - time.monotonic())
            status, pause, body = await self._post(request)
            if status == 200:
                return body
            if status == 400 and request.pop("temperature", None) is not None:  # some models allow only their own
                continue
            if status in _PASSING and pause is not None:
                self._not_before = time.monotonic() + pause
            if status not in _PASSING or (backoff := next(backoffs, None)) is None:
                hint = "redirects are not followed" if 300 <= status < 400 else _HINTS.get(status)
                raise NoReadingError(f"the endpoint replied with HTTP {status}" + (f": {hint}" if hint else ""))
            await asyncio.sleep(backoff if pause is None else 0)
        raise NoReadingError(f"the endpoint asks to wait {math.ceil(self._not_before - time.monotonic())} s more")

    async def _post(self, request: Mapping[str, object]) -> _Reply:
        import httpx

        # Nothing is decompressed, so that the limit on a reply's size is one on memory too.
        headers = {"Accept-Encoding": "identity", "Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {self._key}"} if self._key else {}
        body, proxied = bytearray(), not _LOOPBACK.fullmatch(self._url.host)
        try:
            async with (
                httpx.AsyncClient(timeout=None, follow_redirects=False, trust_env=proxied) as client,
                client.stream("POST", self._url, headers=headers, content=json.dumps(request)) as response,
            ):
                if response.status_code == 200:
                    async for chunk in response.aiter_raw():
                        body += chunk
                        if len(body) > MAX_REPLY:
                            raise NoReadingError(f"the reply has more than {MAX_REPLY:,} bytes")
                return _Reply(response.status_code, _pause(response.headers.get("Retry-After", "")), bytes(body))
        except (httpx.HTTPError, httpx.InvalidURL, OSError, ValueError, ImportError) as error:  # the last of a proxy
            place = self._url.netloc.decode()
            raise NoReadingError(f"the connection to {place} failed ({type(error).__name__})") from None


def _completions_url(url: str) -> httpx.URL:
    with needing("llm", "a language model"):
        import httpx

    with suppress(httpx.InvalidURL, TypeError, ValueError):
        base = httpx.URL(url)
        if base.userinfo:
            raise OptionError("the `url` of an LLM must hold no user or password: give the secret as `key`")
        if base.scheme in ("http", "https") and base.host and 0 <= (base.port or 0) < 2**16:
            return base.copy_with(path=base.path.rstrip("/").removesuffix("/chat/completions") + "/chat/completions")
    raise OptionError("the `url` of an LLM must be such as http://localhost:11434/v1")


def _pause(header: str) -> float | None:
    """Retry-After has seconds or a date."""
    with suppress(ValueError, OverflowError):
        numeral = re.fullmatch(r"\d+(\.\d+)?", header)
        seconds = float(header) if numeral else parsedate_to_datetime(header).timestamp() - time.time()
        return min(max(seconds, 0.0), MAX_PAUSE)
    return None


def _content(body: bytes) -> str:
    try:
        choice = json.loads(body)["choices"][0]
        content, ending = choice["message"]["content"] or "", choice.get("finish_reason")
        if isinstance(content, list):
            content = "".join(part["text"] for part in content if part["type"] == "text")
        text: str = content.encode(errors="replace").decode()  # JSON can hold half a character
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise NoReadingError("the reply is not a chat completion") from None
    if ending in ("length", "content_filter"):  # what is left may be a query without its last condition
        raise NoReadingError("the reply was cut off")
    return text
