import pytest

import kbqa
from kbqa.server.access import Access
from kbqa.server.guard import MAX_REQUEST_BYTES

TOKEN = "a-token-for-these-tests"
BEARER = {"Authorization": f"Bearer {TOKEN}"}


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:80", "127.0.0.1:9", "[::1]:9"])
def test_loopback_goes_by_its_own_names(client, host):
    assert client.get("/api/schema", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host", ["other.test", "localhost.other.test", "127.0.0.1.other.test", "192.0.2.1", "a@localhost"]
)
@pytest.mark.parametrize("path", ["/", "/api/schema"])
def test_other_hosts_are_refused(client, host, path):
    assert client.get(path, headers={"Host": host}).status_code == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.test"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_other_sites_may_link_to_the_page_but_not_call_the_api(client, headers):
    assert client.post("/api/conversations", headers=headers).status_code == 403
    assert client.get("/", headers=headers).status_code == 200


def test_a_token_guards_all_but_the_page(serve, shop):
    client = serve(shop, Access(TOKEN))
    document = client.get("/openapi.json", headers=BEARER).json()
    assert document["security"] == [{"token": []}]
    for path, methods in [*document["paths"].items(), ("/openapi.json", ["get"])]:
        assert {client.request(method, path).status_code for method in methods} == {401}
    for wrong in f"Bearer {TOKEN}x", f"Basic {TOKEN}", "Bearer", "Bearer é".encode():
        assert client.get("/api/schema", headers={"Authorization": wrong}).status_code == 401
    assert client.get("/").status_code == 200


def test_with_a_token_it_goes_by_addresses_and_allowed_names(serve, shop):
    client = serve(shop, Access.to("0.0.0.0", TOKEN, ["Data.test"]))
    statuses = [
        client.get("/api/schema", headers={**BEARER, "Host": host, "Origin": f"https://{host}"}).status_code
        for host in ("192.0.2.1:8765", "data.test", "other.test")
    ]
    assert statuses == [200, 200, 403]


@pytest.mark.parametrize(("host", "names"), [("0.0.0.0", []), ("::", []), ("", []), ("127.0.0.1", ["data.test"])])
def test_a_token_is_generated_if_others_can_connect(host, names):
    first, second = Access.to(host, names=names), Access.to(host, names=names)
    assert len(first.token) >= 32 and first.token != second.token and first.token not in repr(first)


@pytest.mark.parametrize(
    "given", [{"token": ""}, {"token": "short"}, {"token": "é" * 20}, {"names": ["http://data.test"]}]
)
def test_bad_settings_are_refused(given):
    with pytest.raises(kbqa.OptionError):
        Access.to("0.0.0.0", **given)


def test_a_large_request_is_refused_whether_or_not_it_states_its_length(client):
    body, headers = b" " * (MAX_REQUEST_BYTES + 1), {"Content-Type": "application/json"}
    stated = client.post("/api/ask", content=body, headers=headers)
    assert stated.status_code == 413 and "1,000,000 bytes" in stated.json()["message"]
    assert client.post("/api/ask", content=iter([body]), headers=headers).status_code == 413


@pytest.mark.parametrize("path", ["/page/", "/page/%2e%2e/app.py", "/page/..%2fapp.py", "/docs"])
def test_only_the_pages_own_files_are_served(client, path):
    assert client.get(path).status_code == 404


def test_responses_carry_the_policy(client):
    for response in client.get("/"), client.get("/api/schema"), client.get("/", headers={"Host": "other.test"}):
        policy = response.headers["content-security-policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
        assert response.headers["cache-control"] == "no-store"
