"""`kbqa serve` and `kbqa mcp`."""

import os
import sys
import threading
from contextlib import redirect_stdout
from typing import Annotated

from typer import Argument, Option

from kbqa.cli import interrupts, options, terminal
from kbqa.cli.common import llm_of, open_sources
from kbqa.cli.options import DEFAULTS
from kbqa.extras import needing

PORT = 8765

Sources = Annotated[list[str], Argument(metavar="SOURCE...", hidden=True)]
Host = Annotated[str, Option(metavar="ADDRESS", help="Where to listen. On any but loopback, clients need a token.")]
Port = Annotated[
    int | None, Option(metavar="N", min=0, max=65_535, help=f"By default {PORT}, or a free one if that is taken.")
]
Token = Annotated[
    str | None,
    Option(metavar="TEXT", envvar="KBQA_TOKEN", help="What clients must send. If one is needed, one is generated."),
]
AllowHost = Annotated[
    list[str] | None, Option(metavar="NAME", help="A name by which clients call it, as behind a proxy. Repeatable.")
]
Open = Annotated[
    bool | None,
    Option("--open/--no-open", show_default=False, help="Open the page in a browser, as in a terminal on loopback."),
]


def serve(
    sources: Sources,
    host: Host = "127.0.0.1",
    port: Port = None,
    token: Token = None,
    allow_host: AllowHost = None,
    open_browser: Open = None,
    min_confidence: options.MinConfidence = DEFAULTS["min_confidence"],
    today: options.Today = DEFAULTS["today"],
    timeout: options.Timeout = DEFAULTS["timeout"],
    max_rows: options.MaxRows = DEFAULTS["max_rows"],
    disable: options.Disable = DEFAULTS["disable"],
    llm_url: options.LlmUrl = None,
    llm_model: options.LlmModel = None,
) -> None:
    """Ask in a browser, or over HTTP."""
    with needing("serve", "`kbqa serve`"):
        from kbqa.server.access import Access, is_loopback
        from kbqa.server.app import create_app
        from kbqa.server.listening import Server, listen, url_of

    access = Access.to(host, token, allow_host or ())
    with (
        interrupts.unwinding_first(),
        listen(host, PORT if port is None else port, or_any=port is None) as listener,
        open_sources(
            sources,
            min_confidence=min_confidence,
            today=today,
            timeout=timeout,
            max_rows=max_rows,
            disable=disable or (),
            llm=llm_of(llm_url, llm_model),
        ) as kb,
    ):
        server = Server(create_app(kb, access))
        generated = access.token and not token  # one that was given is never shown
        link = url_of(listener) + (f"#token={access.token}" if generated else "")
        terminal.show([f"Serving at {link}", "Press Ctrl-C to stop."])
        if not is_loopback(host):
            terminal.tell("note", "other machines can connect, by plain HTTP; beyond a network you trust, add TLS")
        if open_browser or (open_browser is None and is_loopback(host) and sys.stdout.isatty() and _has_desktop()):
            _browse(link)
        server.run([listener])


def mcp(
    sources: Sources,
    min_confidence: options.MinConfidence = DEFAULTS["min_confidence"],
    today: options.Today = DEFAULTS["today"],
    timeout: options.Timeout = DEFAULTS["timeout"],
    max_rows: options.MaxRows = DEFAULTS["max_rows"],
    disable: options.Disable = DEFAULTS["disable"],
) -> None:
    """Give an agent read-only tools, by MCP on standard input and output."""
    with needing("mcp", "`kbqa mcp`"):
        from kbqa.server.agents import create_server

    with redirect_stdout(sys.stderr):  # once it runs, the SDK keeps standard output to itself
        kb = open_sources(
            sources,
            min_confidence=min_confidence,
            today=today,
            timeout=timeout,
            max_rows=max_rows,
            disable=disable or (),
        )
    with kb:
        create_server(kb).run()


def _has_desktop() -> bool:
    """Without one, as over SSH, `webbrowser` would give the terminal to a text browser."""
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def _browse(link: str) -> None:
    import webbrowser

    threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()  # it may wait for the browser to end
