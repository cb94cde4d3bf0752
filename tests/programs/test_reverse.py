import pytest

from kbqa.evaluation.cases import Case
from kbqa.learning.lifted import lifted
from kbqa.learning.written import example, notation_of

JOINED = "FROM player JOIN team ON team.id = team_id"


@pytest.mark.parametrize(
    ("sql", "text"),
    [
        (
            f"SELECT role {JOINED} WHERE town = 'Ashby' ORDER BY goals",
            "show(player[town == 'Ashby'], role, asc(goals))",
        ),
        (
            "SELECT count(DISTINCT role) FROM player WHERE goals BETWEEN 1 AND 5",
            "show(player[between(goals, 1, 5)], count(role))",
        ),
        ("SELECT role, avg(goals) FROM player GROUP BY role", "show(player, mean(goals), by(role))"),
        ("SELECT role FROM player GROUP BY role HAVING count(*) > 1", "show(role[count(player) > 1])"),
        (
            f"SELECT town {JOINED} GROUP BY team.id ORDER BY count(*) DESC LIMIT 1",
            "show(top(team, count(player)), town)",
        ),
        ("SELECT town FROM team WHERE id NOT IN (SELECT team_id FROM player)", "show(team[not player], town)"),
        (
            "SELECT role FROM player WHERE goals > (SELECT avg(goals) FROM player)",
            "show(player[goals > mean(goals)], role)",
        ),
        (
            "SELECT role FROM player WHERE goals > 5 INTERSECT SELECT role FROM player WHERE shots < 5",
            "show(role[goals > 5, also(shots < 5)])",
        ),
        (
            "SELECT p.role FROM player p JOIN player c ON c.id = p.coach_id WHERE c.name = 'Wen'",
            "show(player[coach('Wen')], role)",
        ),
    ],
)
def test_a_query_becomes_the_program_that_a_writer_would_give(source, sql, text):
    assert lifted(Case("", None, sql), source) == example("", text, notation_of(source))


@pytest.mark.parametrize(
    "sql", ["SELECT name FROM team UNION SELECT name FROM player", "DROP TABLE team", "SELECT x FROM y"]
)
def test_a_query_that_no_program_matches_teaches_nothing(source, sql):
    assert lifted(Case("", None, sql), source) is None
