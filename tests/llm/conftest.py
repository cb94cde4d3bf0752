"""A chat endpoint on loopback that does as it is told, and keeps the bytes that it gets."""

import json
import threading
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.requests.append(self)
        steps = self.server.steps
        step = steps.pop(0) if steps[1:] else steps[0]
        with suppress(ConnectionError):
            if callable(step):
                step(self)
            elif isinstance(step, str):
                self.reply(200, json.dumps({"choices": [{"message": {"content": step}}]}).encode())
            else:
                self.reply(*step)

    def reply(self, status, body=b"", headers=None):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **(headers or {})}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class Endpoint(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.closing = threading.Event()
        self.script("NONE")

    def script(self, *steps):
        """Each is a model's reply, the arguments of `Handler.reply`, or a function of the handler. The last repeats."""
        self.steps, self.requests = list(steps), []

    @property
    def sent(self):
        [request] = self.requests
        return "\n".join(each["content"] for each in json.loads(request.body)["messages"])


@pytest.fixture(scope="module")
def start_endpoint():
    with ExitStack() as stack:

        def start():
            server = stack.enter_context(Endpoint())
            threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
            stack.callback(server.shutdown)
            stack.callback(server.closing.set)
            return server

        yield start


@pytest.fixture(scope="module")
def endpoint(start_endpoint):
    return start_endpoint()
