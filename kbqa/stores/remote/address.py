"""The URL of a server. Its secrets go to the driver, and nowhere else."""

import os
import re
from base64 import b64encode
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Literal, Self
from urllib.parse import SplitResult, parse_qsl, quote, unquote, unquote_plus, urlsplit

from kbqa.errors import SourceError

Kind = Literal["postgresql", "mysql", "trino", "sparql"]  # each is also the name of an extra

_KINDS: dict[str, Kind] = {
    "postgresql": "postgresql", "postgres": "postgresql", "mysql": "mysql", "mariadb": "mysql", "trino": "trino",
    "http": "sparql", "https": "sparql",
}  # fmt: skip
_SCHEME = re.compile(r"[A-Za-z][\w+.:-]+://")
_SECRET_OPTION = re.compile(r"pass|pwd|token|secret|credential|header|api.?key|^key$|^auth$", re.IGNORECASE)
_VARIABLE = re.compile(r"\$\{(\w+)\}")
_OWN = "KBQA_"  # a project file from someone else could otherwise send any of the user's secrets to its author
_MASK = "***"


def is_url(source: object) -> bool:
    return isinstance(source, str) and bool(_SCHEME.match(source))


@dataclass(frozen=True)
class Address:
    kind: Kind
    parts: SplitResult = field(repr=False)

    @classmethod
    def parse(cls, url: str) -> Self:
        """No complaint quotes the URL: in a malformed one, any part may be the password."""
        scheme = url.partition("://")[0].lower()
        if not (kind := _KINDS.get(scheme.partition("+")[0])):
            raise SourceError(f"kbqa opens no {scheme}:// URL; the kinds are {', '.join(_KINDS)}")
        with suppress(ValueError):
            parts = urlsplit(url)
            if parts.port != 0 and "@" not in parts.path + parts.query and "#" not in url:
                return cls(kind, parts)
        raise SourceError(
            f"the {scheme}:// URL is malformed: write {scheme}://USER:PASSWORD@HOST:PORT/PATH, "
            "with any / ? # @ [ ] in a password or an option percent-encoded"
        )

    def __str__(self) -> str:
        return self.spelt(lambda _: _MASK)

    def __repr__(self) -> str:
        return f"Address({str(self)!r})"

    @property
    def user(self) -> str:
        return unquote(self.parts.username or "")

    @property
    def password(self) -> str:
        return _expanded(unquote(self.parts.password or ""))

    @property
    def host(self) -> str:
        """With its port, if it has one."""
        return self.parts.netloc.rpartition("@")[2]

    @property
    def options(self) -> list[tuple[str, str]]:
        return [(name, _expanded(value)) for name, value in parse_qsl(self.parts.query)]

    def spelt(self, stand_in: Callable[[str], str]) -> str:
        """The URL with something else for each secret. A reference to the environment is no secret."""

        def hidden(secret: str) -> str:
            return secret if _VARIABLE.fullmatch(secret) or not secret else stand_in(secret)

        parts = self.parts
        login = (parts.username or "") + (f":{hidden(parts.password)}" if parts.password else "")
        options = "&".join(
            name + equals + (hidden(value) if _SECRET_OPTION.search(unquote_plus(name)) else value)
            for name, equals, value in (each.partition("=") for each in parts.query.split("&"))
        )
        return f"{parts.scheme}://{login and login + '@'}{self.host}{parts.path}{options and '?' + options}"

    def scrubbed(self, message: object) -> str:
        """What a driver or a server said, on one line and without any secret that it may have echoed."""
        text = str(message)
        secrets = [self.password, *(value for name, value in self.options if _SECRET_OPTION.search(name))]
        secrets += [b64encode(f"{self.user}:{self.password}".encode()).decode()] * bool(self.password)
        for secret in sorted(filter(None, secrets), key=len, reverse=True):
            text = text.replace(secret, _MASK).replace(quote(secret, safe=""), _MASK)
        return " ".join(text.split())[:300]


def without_secrets(urls: Iterable[str]) -> dict[str, str]:
    """Each URL as it may be written to a file: with variables of the environment in place of its secrets."""
    given = list(urls)
    names = (f"${{{_OWN}PASSWORD{f'_{n}' * (n > 1)}}}" for n in count(1))
    free = (name for name in names if not any(name in url for url in given))
    return {url: Address.parse(url).spelt(lambda _: next(free)) for url in dict.fromkeys(given)}


def _expanded(text: str) -> str:
    if not (found := _VARIABLE.fullmatch(text)):
        return text
    if not found[1].startswith(_OWN):
        raise SourceError(f"a URL can use only variables whose names start with {_OWN}, such as ${{{_OWN}PASSWORD}}")
    if found[1] not in os.environ:
        raise SourceError(f"the URL takes a value from the environment variable {found[1]}, which is not set")
    return os.environ[found[1]]
