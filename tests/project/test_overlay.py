from pathlib import Path

import pytest

import kbqa
from kbqa.logic.show import show
from kbqa.project.opening import is_project
from kbqa.project.settings import read_project


def member(kb, cls, name):
    (found,) = (each for schema in kb.schemas for each in schema.symbols(name) if each.domain.name == cls)
    return found


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_sources_start_from_the_file_and_may_be_joined_by_others(encoding):
    Path("deep").mkdir()
    text = "version: 1\r\nsources: ../staff.csv\r\ntables:\r\n  sales: {synonyms: 销售}\r\n"
    Path("deep/shop.yml").write_bytes(text.encode(encoding))
    with kbqa.open("sales.csv", Path("deep/shop.yml")) as kb:
        assert member(kb, "sale", "staff").domain.aliases[-1] == "销售"


def test_words(project):
    kb = project("""
        tables:
          sales:
            synonyms: [deal]
            relations:
              staff: {phrases: [made by], inverse_phrases: [made, closed]}
          staff:
            columns:
              Salary EUR: {synonyms: pay}
              grade:
                codes: {no: novice, on: [onboarding, new], 007: spy, 1.10: senior}
              staff-id:
                codes: {1: founder}
    """)
    relation = member(kb, "sale", "staff")
    assert (relation.aliases[-1], relation.inverse_aliases) == ("made by", ("made", "closed"))
    codes = ("no", "novice"), ("on", "onboarding"), ("on", "new"), ("007", "spy"), ("1.10", "senior")
    assert member(kb, "staff", "grade").codes == codes
    assert member(kb, "staff", "staff-id").codes == ((1, "founder"),)
    assert kb.ask("how many deals are there?").rows == [(4,)]
    assert kb.ask("highest pay").rows == [(63000,)]


def test_a_bare_name_may_outlive_its_column(project):
    assert project("tables:\n  sales:\n    columns:\n      gone:\n  lost:\n").query("count(λx.sale(x))").rows == [(4,)]


@pytest.mark.parametrize("table", ["sales", "sale"])
def test_types(project, table):
    kb = project(f"tables:\n  {table}:\n    columns:\n      sold: {{type: date-mdy}}\n      branch: {{type: text}}")
    assert kb.query("list(λx.sale(x) ∧ sale-id(x) = 11, λx.sold(x), λx.branch(x))").rows == [("2021-03-04", "1010")]


def test_a_type_that_the_store_cannot_give_is_not_ignored(mistake):
    assert mistake("classes: {animal: {properties: {sex: {type: date}}}}", "zoo.ttl").startswith("kbqa.yaml:3: ")


def test_label(project):
    kb = project("tables: {member: {label: nick}}", "club.sqlite")
    assert kb.query('λx.member(x) ∧ name(x) = "Gus"').rows == [("gg",)]


def test_definitions_are_checked_and_may_use_earlier_ones(project):
    kb = project("""
        tables:
          sales:
            measures:
              revenue: λx.price(x) * quantity(x)
            filters:
              big deal: \\x.sale(x) and revenue(x) >= 10 and status(x) = "S"
          staff:
            measures:
              revenue: λx.sum(λs.staff(s, x) ∧ big-deal(s), λs.revenue(s))
    """)
    revenue, big, total = kb.schemas[0].definitions
    assert (revenue.name, revenue.cls, show(revenue.function)) == (
        "revenue",
        kb.schemas[0].classes["sale"],
        "λx.price(x) * quantity(x)",
    )
    assert show(big.function) == 'λx.price(x) * quantity(x) ≥ 10 ∧ status(x) = "S"'
    assert kb.query(f"max(λx.staff(x), {show(total.function)})").rows == [(20,)]


def test_a_definition_may_name_an_entity(project):
    kb = project("tables: {member: {filters: {rider: 'λx.play(x, polo)'}}}", "club.sqlite")
    assert show(kb.schemas[0].definitions[0].function) == 'λx.play(x, sport:"Polo")'


def test_a_join_is_added(project):
    kb = project("tables: {sales: {relations: {checker: {column: checker, to: staff, key: staff_id}}}}")
    relation = member(kb, "sale", "checker")
    assert (relation.single, relation.exclusive, relation.declared, relation.dangling) == (True, False, True, 1)
    assert member(kb, "sale", "checker-id").identifier
    assert kb.query('count(λx.sale(x) ∧ last-name(checker(x)) = "Cooper")').rows == [(2,)]


def test_a_join_on_two_columns_replaces_nothing_else(project):
    Path("quotas.csv").write_text("who,shop,quota\n1,1010,5\n1,2020,6\n2,2020,7\n")
    text = "tables: {sales: {relations: {plan: {column: [staff_id, branch], to: quotas, key: [who, shop]}}}}"
    kb = project(text, "staff.csv, sales.csv, quotas.csv")
    assert kb.query("list(λx.sale(x), λx.quota(plan(x)))").rows == [(5,), (5,), (7,), (None,)]
    assert member(kb, "sale", "staff")


def test_a_removed_join_gives_its_column_back(project):
    Path("colours.csv").write_text("colour,hex\nred,f00\nblue,00f\njade,0a6\n")
    Path("teams.csv").write_text("name,colour\nAces,red\nBees,blue\nCats,red\nDogs,jade\n")
    assert member(project("", "colours.csv, teams.csv"), "team", "colour").range.name == "colour"
    kb = project("tables: {teams: {relations: {colour: {remove: true}}}}", "colours.csv, teams.csv")
    assert not kb.schemas[0].relations and not member(kb, "team", "colour").identifier
    assert kb.ask("which teams are red?").rows == [("Aces",), ("Cats",)]


def test_a_link_table_survives_an_overlay_but_not_the_loss_of_an_end(project):
    kb = project("tables: {member: {synonyms: player}}", "club.sqlite")
    assert kb.query('play(?, "Judo")').rows == [("Eve",)]
    (schema,) = project("tables: {plays: {relations: {sport: {remove: true}}}}", "club.sqlite").schemas
    assert [each.name for each in schema.relations] == ["member"] and not schema.classes["play"].auxiliary


def test_namesakes_in_several_sources(project):
    Path("member.csv").write_text("name,nick,age\nHal,h,30\nIda,i,40\n")
    text = "tables: {member: {columns: {nick: {hidden: true}}, filters: {old: λx.age(x) > 35}}}"
    club, sheet = project(text, "club.sqlite, member.csv").schemas
    assert not club.symbols("nick") and not sheet.symbols("nick")
    assert (len(club.definitions), len(sheet.definitions)) == (0, 1)


def test_a_graph(project):
    text = """
        classes:
          animal:
            synonyms: [critter]
            properties:
              sex: {codes: {f: female}}
            relations:
              keeper: {inverse_phrases: [feeds]}
            filters:
              heavy: λx.mass(x) > 10
    """
    kb = project(text, "zoo.ttl")
    assert kb.ask("how many critters are there?").rows == [(2,)]
    assert member(kb, "animal", "sex").codes == (("f", "female"),)
    assert kb.query(f"λx.animal(x) ∧ {show(kb.schemas[0].definitions[0].function.body)}").rows == [("Rex",)]


def test_a_url_is_a_source_whatever_it_ends_in():
    url = "postgresql://reader:${KBQA_PASSWORD}@db.invalid/shop.yaml"
    Path("kbqa.yaml").write_text(f"version: 1\nsources:\n  - {url}\n  - staff.csv\n")
    assert [*read_project(Path("kbqa.yaml")).sources] == [url, Path("staff.csv")]
    assert not is_project(url)
