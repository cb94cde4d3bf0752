"""Servers in project files, on the command line, and in the page of the docs."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

import kbqa
from tests.remote import hosts
from tests.remote.conftest import running

PAGE = Path("docs/remote.md").read_text(encoding="utf-8")
EXAMPLE = "postgresql://reader:${KBQA_PASSWORD}@db.example.org/shop"


@pytest.fixture
def shop():
    with hosts.database(running("postgresql")) as db:
        db.create("customers", {"name": "TEXT", "country": "TEXT"}, [["Al", "Peru"], ["Bo", "Peru"], ["Cy", "Fiji"]])
        db.password = urlsplit(db.url).password
        yield db


def test_no_file_gets_the_password(shop, tmp_path, monkeypatch):
    project = kbqa.init(shop.url, path=tmp_path / "kbqa.yaml")
    monkeypatch.delenv("KBQA_PASSWORD", raising=False)
    with pytest.raises(kbqa.KbqaError, match="KBQA_PASSWORD, which is not set"):
        kbqa.open(project)
    monkeypatch.setenv("KBQA_PASSWORD", shop.password)
    with kbqa.open(shop.url) as kb:
        kb.learn([{"question": "how many patrons are there?", "query": "SELECT count(*) FROM customers"}])
        kb.save(tmp_path / "taught.yaml")
    for path in (project, tmp_path / "taught.yaml"):
        with kbqa.open(path) as kb:
            assert kb.ask("how many customers are in Peru?").rows == [(2,)]
    written = [*tmp_path.rglob("*"), *Path(os.environ["KBQA_CACHE"]).rglob("*")]
    assert not [path for path in written if path.is_file() and shop.password.encode() in path.read_bytes()]


def test_the_examples_of_the_docs_run(shop, tmp_path, monkeypatch, capsys):
    page = PAGE.replace(EXAMPLE, shop.url.replace(shop.password, "${KBQA_PASSWORD}"))
    [code], [script], [project] = (
        re.findall(f"```{kind}\n(.*?)```", page, re.DOTALL) for kind in ("python", "sh", "yaml")
    )
    monkeypatch.setenv("KBQA_PASSWORD", shop.password)
    exec(code, {})
    assert capsys.readouterr().out == "[(2,)]\n"
    assert "Peru" in subprocess.check_output([sys.executable, "-m", *shlex.split(script)], encoding="utf-8")
    (tmp_path / "kbqa.yaml").write_text(project)
    with kbqa.open(tmp_path / "kbqa.yaml") as kb:
        assert kb.ask("how many patrons are there?").rows == [(3,)]
