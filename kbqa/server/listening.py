"""The socket, and uvicorn on it."""

import errno
import os
import socket
import threading
from ipaddress import ip_address
from types import FrameType

import uvicorn
from fastapi import FastAPI

from kbqa.errors import OptionError

KEEP_ALIVE_SECONDS = 75  # longer than clients and proxies keep a connection, so that none closes under a request
GRACE_SECONDS = 3  # for the requests that are under way when the server is stopped


def listen(host: str, port: int, *, or_any: bool = False) -> socket.socket:
    """With `or_any`, on a free port if this one is taken."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family)[0][4]
        listener = socket.create_server(address, family=family)
    except (socket.gaierror, UnicodeError):
        raise OptionError(f"cannot listen on {host!r}: it is neither an address nor a known name") from None
    except OSError as error:
        if or_any and error.errno == errno.EADDRINUSE:
            return listen(host, 0)
        raise OptionError(f"cannot listen on port {port} of {host}: {os.strerror(error.errno or 0).lower()}") from None
    # asyncio sets this only on sockets of its own making. Without it, each body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def url_of(listener: socket.socket) -> str:
    """At which this machine reaches it."""
    host, port, *_ = listener.getsockname()
    address = ip_address(host)
    if address.is_unspecified:
        host = "::1" if address.version == 6 else "127.0.0.1"
    return f"http://[{host}]:{port}/" if address.version == 6 else f"http://{host}:{port}/"


class Server(uvicorn.Server):
    """It logs faults, but no requests: their paths hold the ids of conversations, and what is being typed."""

    def __init__(self, app: FastAPI) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                log_level="warning",
                access_log=False,
                server_header=False,
                proxy_headers=False,
                lifespan="off",
                ws="none",
                timeout_keep_alive=KEEP_ALIVE_SECONDS,
            )
        )

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """A query in a thread cannot be cancelled. If one outlasts the grace or a second signal, the process ends."""
        deadline = threading.Timer(0 if self.should_exit else GRACE_SECONDS, os._exit, [128 + sig])
        deadline.daemon = True
        deadline.start()
        if not self.should_exit:
            super().handle_exit(sig, frame)
