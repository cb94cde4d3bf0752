from contextlib import ExitStack, closing

import pytest

from kbqa.project.opening import open_all


@pytest.fixture(autouse=True)
def own_folders(tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.setenv("KBQA_CACHE", str(tmp_path_factory.mktemp("cache")))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def opened():
    """Opens sources, and gives the names of their tables with their index."""
    with ExitStack() as stack:

        def opened(*sources):
            stores, index = open_all(sources)
            for each in stores if index is None else [*stores, index]:
                stack.enter_context(closing(each))
            return sorted(name for store in stores for name in store.schema.classes), index

        yield opened


@pytest.fixture
def index(opened):
    return lambda *sources: opened(*sources)[1]
