import pytest


@pytest.fixture(scope="session", autouse=True)
def temporary_cache(tmp_path_factory):
    """No test reads or fills the user's own cache, nor does any process that a test starts."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KBQA_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
