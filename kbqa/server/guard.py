"""What every request passes on its way in, and every response on its way out."""

from collections.abc import Collection
from dataclasses import dataclass
from http import HTTPStatus

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kbqa.server.access import Access, Refusal
from kbqa.server.failures import response_to

MAX_REQUEST_BYTES = 1_000_000  # the longest form fits, even with every character escaped

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
_HEADERS = [
    (b"cache-control", b"no-store"),
    (b"content-security-policy", _POLICY.encode()),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]


@dataclass(frozen=True)
class Guard:
    app: ASGIApp
    access: Access
    public: Collection[str]  # paths that hold nothing of the data, so that any link may lead to them

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        app = self.app
        if scope["type"] == "http":
            try:
                self._admit(scope["path"], Headers(scope=scope))
            except Refusal as refusal:
                app = response_to(refusal)
        await app(scope, receive, send_guarded)

    def _admit(self, path: str, headers: Headers) -> None:
        self.access.check_host(headers)
        if path not in self.public:
            self.access.check_caller(headers)
        if int(headers.get("content-length", 0)) > MAX_REQUEST_BYTES:
            message = f"the request is larger than {MAX_REQUEST_BYTES:,} bytes"
            raise Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message)
