"""The web application: the API, and the page that uses it."""

from collections.abc import Awaitable, Callable
from importlib.metadata import version
from importlib.resources import files

from fastapi import FastAPI, Request, Response
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from kbqa.knowledge_base import KnowledgeBase
from kbqa.server import failures, routes
from kbqa.server.access import Access
from kbqa.server.guard import MAX_REQUEST_BYTES, Guard
from kbqa.server.messages import Failure

# Not left to `mimetypes`, which on Windows reads the registry and may call a script plain text.
_MEDIA_TYPES = {"html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


def create_app(kb: KnowledgeBase, access: Access | None = None) -> FastAPI:
    """An ASGI application. Without `access`, it serves only requests that are addressed to loopback."""
    access = access or Access()
    app = FastAPI(
        title="kbqa",
        summary="Plain-language questions over your own data.",
        version=version("kbqa"),
        docs_url=None,  # both viewers load their scripts from the network
        redoc_url=None,
        exception_handlers=dict.fromkeys(failures.HANDLED, failures.handle),
        responses={"default": {"model": Failure, "description": "An error"}},
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    for router in routes.questions, routes.conversations, routes.guide, routes.lessons:
        app.include_router(router(kb), prefix="/api")
    page = _page()
    for path, endpoint in page.items():
        app.add_route(path, endpoint, include_in_schema=False)
    app.add_middleware(RequestBodyLimitMiddleware, MAX_REQUEST_BYTES)  # for a body that does not state its length
    app.add_middleware(Guard, access=access, public=page.keys())
    if access.token:
        document = app.openapi()
        document["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        document["security"] = [{"token": []}]
    return app


def _page() -> dict[str, Callable[[Request], Awaitable[Response]]]:
    """The files are read here, once, so no request ever leads to the disk."""

    def constant(content: bytes, media_type: str) -> Callable[[Request], Awaitable[Response]]:
        async def endpoint(_request: Request) -> Response:
            return Response(content, media_type=media_type)

        return endpoint

    return {
        "/" if file.name == "index.html" else f"/page/{file.name}": constant(file.read_bytes(), media_type)
        for file in files("kbqa.server").joinpath("page").iterdir()
        if (media_type := _MEDIA_TYPES.get(file.name.rpartition(".")[2]))
    }
