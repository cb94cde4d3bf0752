import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from textwrap import dedent

import pytest

import kbqa

FILES = {
    "staff.csv": """
        staff_id,first_name,last_name,Salary EUR,grade,badge
        1,Ann,Archer,51000,no,k1
        2,Bob,Baker,42000,on,k2
        3,Cyd,Cooper,63000,007,k3
        4,Dee,Dyer,42000,1.10,k3
    """,
    "sales.csv": """
        sale_id,staff_id,checker,status,price,quantity,sold,branch
        11,1,2,S,2.5,4,03/04/2021,1010
        12,1,3,S,10,1,05/06/2021,1010
        13,2,3,C,4,5,07/08/2021,2020
        14,3,9,S,1,2,01/02/2022,2020
    """,
    "films.csv": """
        title,genres,release year,release month,release day,Sales 2020,Sales 2021,Cost 2020,Cost 2021
        Alpha,Noir|Comedy,1987,3,14,501,611,70,71
        Beta,Comedy|Drama,1990,4,15,502,612,72,73
        Gamma,Drama|Noir,1991,5,16,503,613,74,75
        Delta,Comedy,1992,6,17,504,614,76,77
    """,
    "zoo.ttl": """
        @prefix : <http://example.org/> .
        @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
        :Cat rdfs:subClassOf :Animal . :chip rdfs:subPropertyOf :mark .
        :tom a :Cat ; rdfs:label "Tom" ; :mass 4 ; :sex "m" ; :chip "zx81" ; :keeper :ann .
        :rex a :Animal ; rdfs:label "Rex" ; :mass 30 ; :sex "f" ; :mark "spot" ; :keeper :ann .
        :ann a :Person ; rdfs:label "Ann" .
    """,
}

CLUB = """
    CREATE TABLE member (id INTEGER PRIMARY KEY, name TEXT, nick TEXT, fee NUMERIC);
    CREATE TABLE sport (id INTEGER PRIMARY KEY, name TEXT);
    CREATE TABLE plays (member_id REFERENCES member, sport_id REFERENCES sport);
    INSERT INTO member VALUES (71, 'Eve', 'evie', 5), (72, 'Fay', 'evie', 5), (73, 'Gus', 'gg', 7);
    INSERT INTO sport VALUES (1, 'Judo'), (2, 'Polo');
    INSERT INTO plays VALUES (71, 1), (71, 2), (72, 2);
"""


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        Path(name).write_text(dedent(text).lstrip(), encoding="utf-8")
    with closing(sqlite3.connect("club.sqlite")) as connection:
        connection.executescript(CLUB)


@pytest.fixture
def project():
    """Opens a project file that has this text from line 3 on."""
    with ExitStack() as stack:

        def project(text, sources="staff.csv, sales.csv"):
            whole = f"version: 1\nsources: [{sources}]\n{dedent(text).lstrip()}"
            Path("kbqa.yaml").write_text(whole, encoding="utf-8")
            return stack.enter_context(kbqa.open("kbqa.yaml"))

        yield project


@pytest.fixture
def mistake(project):
    def mistake(*arguments):
        with pytest.raises(kbqa.ProjectError) as caught:
            project(*arguments)
        (line,) = str(caught.value).splitlines()
        return line

    return mistake
