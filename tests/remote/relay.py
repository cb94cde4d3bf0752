"""A way to a real server that a test can cut or block."""

import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit

from tests.remote.servers import HOST


class Relay:
    def __init__(self, url):
        self._target, self._listener, self._sockets = urlsplit(url).port, socket.create_server((HOST, 0)), []
        self.url = url.replace(f"{HOST}:{self._target}", f"{HOST}:{self._listener.getsockname()[1]}")
        self.mode = "open"  # or "silent": it passes nothing on; or "dropping": it hangs up when asked anything
        threading.Thread(target=self._accept, daemon=True).start()

    def hang_up(self):
        for each in self._sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def close(self):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self.hang_up()
        for each in (self._listener, *self._sockets):
            each.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                ends = self._listener.accept()[0], socket.create_connection((HOST, self._target))
                self._sockets += ends
                for way in (ends, ends[::-1]):
                    threading.Thread(target=self._pass_on, args=way, daemon=True).start()

    def _pass_on(self, source, sink):
        with suppress(OSError):
            while (data := source.recv(2**16)) and self.mode != "dropping":
                if self.mode == "open":
                    sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
