import os
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import numpy as np
import pytest

from kbqa.language import encoder, pieces

LOAD_TWICE = """
import sys, warnings
from kbqa.language import encoder, pieces
warnings.simplefilter("always")
warnings.showwarning = lambda message, *_: print("warning:", message, file=sys.stderr)
print(encoder.load(), encoder.load())
"""


@pytest.fixture
def load(tmp_path):
    """Loads in a process of its own, since the hub reads its settings on import. Gives what it says aloud."""

    def load(port, **settings):
        clean = {name: value for name, value in os.environ.items() if not name.startswith(("HF_", "KBQA_"))}
        hub = {"HF_HOME": str(tmp_path), "HF_ENDPOINT": f"http://127.0.0.1:{port}", "NO_PROXY": "127.0.0.1"}
        command = sys.executable, "-c", LOAD_TWICE
        result = subprocess.run(command, env=clean | hub | settings, capture_output=True, text=True, timeout=20)
        assert result.stdout == "None None\n", result.stderr
        return result.stderr

    return load


@pytest.fixture
def dead_port():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        yield deaf.getsockname()[1]


class DamagedHub(BaseHTTPRequestHandler):
    BODY = b"not a model"

    def do_HEAD(self):
        self.send_response(200)
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("ETag", Path(self.path).stem)
        self.send_header("Content-Length", str(len(self.BODY)))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.BODY)

    def log_message(self, *_):
        pass


def test_without_a_network_there_is_one_warning_and_no_wait(load, dead_port):
    (line,) = load(dead_port).splitlines()
    assert line.startswith("warning: going on without the model") and "$KBQA_MODELS" in line


def test_a_download_shows_progress_and_a_damaged_one_says_what_to_delete(load, tmp_path):
    with HTTPServer(("127.0.0.1", 0), DamagedHub) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            said = load(server.server_port, TQDM_POSITION="-1")  # the hub's way to ask for bars without a terminal
        finally:
            server.shutdown()
    assert "100%" in said and said.count("warning:") == 1
    assert f"delete {tmp_path / 'hub' / 'models--Xenova--all-MiniLM-L6-v2'} to" in said


def test_a_chosen_folder_is_the_only_place_looked_in(load, dead_port, tmp_path):
    (line,) = load(dead_port, KBQA_MODELS=str(tmp_path / "models")).splitlines()
    assert str(tmp_path / "models" / "all-MiniLM-L6-v2") in line


@pytest.fixture
def model():
    return encoder.load() or pytest.skip("the model is not cached and cannot be downloaded")


def test_like_words_are_close(model):
    film, movie, river = model.encode(["film", "movie", "river"])
    assert film @ film == pytest.approx(1)
    assert film @ movie > 0.8 > 0.5 > film @ river


def test_a_vector_does_not_depend_on_its_batch_or_on_words_past_the_limit(model):
    long = "river " * pieces.MAX_PIECES
    assert np.array_equal(model.encode(["film"])[0], model.encode(["film", long])[0])
    assert np.array_equal(*model.encode([long, long + "film " * 1000]))
