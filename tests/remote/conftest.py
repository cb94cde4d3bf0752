import pytest

from tests.remote import hosts


def running(name):
    if not hosts.url_of(name):
        pytest.skip("needs a server: run `make test-servers`")
    return name


@pytest.fixture(params=hosts.DATABASES)
def db(request):
    """An empty schema on each SQL server."""
    with hosts.database(running(request.param)) as database:
        yield database


@pytest.fixture(params=hosts.ENDPOINTS)
def endpoint(request):
    """The name of each SPARQL server."""
    return running(request.param)
