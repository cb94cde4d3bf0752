import pytest

import kbqa
from kbqa.errors import SourceError
from kbqa.stores.remote.address import Address, is_url, without_secrets

SECRET = "s3cr3t"


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        (
            f"postgresql://ann:{SECRET}@db:5432/shop?sslmode=require",
            "postgresql://ann:***@db:5432/shop?sslmode=require",
        ),
        (f"postgres://ann:{SECRET}@x:{SECRET}@db/shop", "postgres://ann:***@db/shop"),
        (f"mysql+pymysql://db/shop?user=ann&password={SECRET}", "mysql+pymysql://db/shop?user=ann&password=***"),
        (f"trino://ann@db/hive/shop?access_token={SECRET}", "trino://ann@db/hive/shop?access_token=***"),
        (f"https://:{SECRET}@[::1]:8/sparql?api%5Fkey={SECRET}", "https://:***@[::1]:8/sparql?api%5Fkey=***"),
        ("mariadb://ann:${KBQA_SHOP}@db/shop", "mariadb://ann:${KBQA_SHOP}@db/shop"),
        ("postgresql:///shop", "postgresql:///shop"),
    ],
)
def test_a_url_is_shown_without_its_secrets(url, shown):
    assert str(Address.parse(url)) == shown
    assert SECRET not in repr(Address.parse(url))


@pytest.mark.parametrize("password", [f"{SECRET}/x", f"12/{SECRET}", f"12?{SECRET}", f"12#{SECRET}", f"[{SECRET}"])
def test_a_malformed_url_is_refused_and_not_quoted(password):
    with pytest.raises(SourceError, match="percent-encoded") as caught:
        kbqa.open(f"postgresql://127.0.0.1:{password}@127.0.0.1/shop")
    assert SECRET not in str(caught.value) and caught.value.__context__ is None


@pytest.mark.parametrize("scheme", ["oracle", "jdbc:postgresql"])
def test_an_unknown_kind_of_server_is_refused(scheme):
    with pytest.raises(SourceError, match=f"no {scheme}:// URL; the kinds are postgresql") as caught:
        kbqa.open(f"{scheme}://ann:{SECRET}@127.0.0.1/shop")
    assert SECRET not in str(caught.value)


def test_a_path_is_no_url():
    assert not any(map(is_url, ["shop.csv", "C://data/shop.csv", "./http://x", 7]))


def test_a_secret_may_come_only_from_a_variable_meant_for_kbqa(monkeypatch):
    monkeypatch.setenv("KBQA_SHOP", "p/%40")
    monkeypatch.setenv("OTHER_SECRET", SECRET)
    assert Address.parse("mysql://ann:${KBQA_SHOP}@db").password == "p/%40"
    with pytest.raises(SourceError, match="start with KBQA_"):
        _ = Address.parse("https://db?a=${OTHER_SECRET}").options
    with pytest.raises(SourceError, match="KBQA_UNSET, which is not set"):
        _ = Address.parse("mysql://ann:${KBQA_UNSET}@db").password


def test_each_secret_to_be_written_gets_a_variable_of_its_own():
    urls = ["mysql://a:x@one", "mysql://a:${KBQA_PASSWORD_2}@two", "https://three?token=y"]
    assert list(without_secrets(urls).values()) == [
        "mysql://a:${KBQA_PASSWORD}@one",
        "mysql://a:${KBQA_PASSWORD_2}@two",
        "https://three?token=${KBQA_PASSWORD_3}",
    ]
