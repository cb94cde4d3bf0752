import signal
import sqlite3
from contextlib import ExitStack, closing

import pytest

from kbqa.stores.opening import open_stores


@pytest.fixture(scope="session", autouse=True)
def temporary_cache(tmp_path_factory):
    """No test reads or fills the user's own cache, nor does any process that a test starts."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KBQA_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session", autouse=True)
def interruptible():
    """A shell starts a background job with Ctrl-C ignored, which the processes of the tests would inherit."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.fixture
def write(tmp_path):
    """Saves a text under a name, or makes a database of it if it is a script for `.sqlite`."""

    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix == ".sqlite":
            path.unlink(missing_ok=True)
            with closing(sqlite3.connect(path)) as db:
                db.executescript(text)
        else:
            path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def load():
    """Opens sources that make one store."""
    with ExitStack() as stack:

        def load(*sources, types=None):
            [store] = [stack.enter_context(closing(each)) for each in open_stores(sources, types)]
            return store

        yield load


@pytest.fixture
def rows():
    """Runs SQL on a store."""
    return lambda store, query: store.run(query, timeout=30, limit=1_000)
