"""Whose requests are served.

Any site that the user visits can make their browser call a port of their machine. It gives itself away by `Origin`,
or, if it has pointed a name of its own at this machine, by `Host`.
"""

import hmac
import re
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Self

from kbqa.errors import OptionError

MIN_TOKEN_LENGTH = 16

_AUTHORITY = re.compile(r"(?:\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[\w.-]+))(?::\d+)?", re.ASCII)
_TOKEN = re.compile(rf"[!-~]{{{MIN_TOKEN_LENGTH},}}")


class Refusal(Exception):
    """A request that is not served, and the one line that says why."""

    def __init__(self, status: HTTPStatus, message: str) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Access:
    """By default, for the programs of this machine."""

    token: str | None = field(default=None, repr=False)
    names: frozenset[str] = frozenset()  # by which the server may be called, besides its addresses and "localhost"

    def __post_init__(self) -> None:
        if self.token is not None and not _TOKEN.fullmatch(self.token):
            raise OptionError(f"the token must have at least {MIN_TOKEN_LENGTH} characters, all ASCII, and no spaces")
        if self.names and not self.token:
            raise OptionError("a server that is called by name needs a token")

    @classmethod
    def to(cls, host: str, token: str | None = None, names: Iterable[str] = ()) -> Self:
        """For a server that listens on `host`. If other machines may reach it, as by a proxy, it gets a token."""
        known = {_host_of(name.lower()) for name in names}
        if "" in known:
            raise OptionError("an allowed host is a name such as data.example.org, without a scheme or a path")
        if not is_loopback(host):
            known.add(host.lower())
        return cls(secrets.token_urlsafe(24) if known and token is None else token, frozenset(known))

    def check_host(self, headers: Mapping[str, str]) -> None:
        host = _host_of(headers.get("host", "").lower())
        if not (is_loopback(host) or host in self.names or (self.token and _address(host))):
            raise Refusal(HTTPStatus.FORBIDDEN, "the server does not go by this name; start it with --allow-host NAME")

    def check_caller(self, headers: Mapping[str, str]) -> None:
        own = {f"{scheme}://{headers['host']}".lower() for scheme in ("http", "https")}
        foreign = "origin" in headers and headers["origin"].lower() not in own
        if foreign or headers.get("sec-fetch-site") in ("cross-site", "same-site"):  # an <img> sends no Origin
            raise Refusal(HTTPStatus.FORBIDDEN, "requests from the pages of other sites are not served")
        if self.token:
            scheme, _, given = headers.get("authorization", "").partition(" ")
            if not (scheme.lower() == "bearer" and hmac.compare_digest(given.encode(), self.token.encode())):
                raise Refusal(HTTPStatus.UNAUTHORIZED, "send the server's token, as `Authorization: Bearer TOKEN`")


def is_loopback(host: str) -> bool:
    address = _address(host)
    return address.is_loopback if address else host.lower() == "localhost"


def _address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def _host_of(authority: str) -> str:
    """Without the port; empty if it is malformed."""
    parts = _AUTHORITY.fullmatch(authority)
    return (parts["ipv6"] or parts["name"]) if parts else ""
