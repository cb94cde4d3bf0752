import re
import shutil
from pathlib import Path

import pytest

import kbqa
from kbqa.project.settings import TYPES

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "project-file.md").read_text(encoding="utf-8")
(EXAMPLE,) = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture(autouse=True)
def shop(data):
    shutil.copytree(ROOT / "fixtures" / "shop", "fixtures/shop")


def test_the_example_gives_the_answers_shown():
    Path("kbqa.yaml").write_text(EXAMPLE, encoding="utf-8")
    shown = dict(re.findall(r"^\| ([^|]+\?) \| (.+) \|$", PAGE, re.MULTILINE))
    with kbqa.open("kbqa.yaml") as kb:
        given = {question: ", ".join(str(row[0]) for row in kb.ask(question).rows) for question in shown}
    assert shown and given == shown


def test_the_mistake_shown(mistake):
    assert mistake("tables:\n orders:\n  columns:\n   shipmode: {hidden: true}", "fixtures/shop") in PAGE


def test_every_type_is_documented():
    assert [kind for kind in TYPES if f"`{kind}`" not in PAGE] == []


def test_the_guide_in_a_new_file_is_a_valid_project(project):
    guide = re.findall(r"^# (  .*)$", kbqa.init("fixtures/shop").read_text(encoding="utf-8"), re.MULTILINE)
    Path("staff.csv").write_text("id,name\n1,Ann\n2,Bob\n")
    Path("customers.csv").write_text("customer_id,name\n1,Cyd\n2,Dee\n")
    Path("regions.csv").write_text("region_id,name\n1,North\n2,South\n")
    Path("orders.csv").write_text(
        "reference,status,placed,card number,customer_id,carried by,region_id,price,quantity\n"
        "A1,S,01/02/2021,4111,1,2,1,600,2\nA2,C,03/04/2021,4222,1,2,1,5,1\nA3,S,05/04/2021,4333,2,1,2,5,1\n"
    )
    kb = project("\n".join(["tables:", *guide]), "staff.csv, customers.csv, regions.csv, orders.csv")
    assert [each.name for each in kb.schemas[0].definitions] == ["revenue", "large order"]
