"""Names outside the index, which a store looks up when a question mentions them."""

from datetime import date

import pytest

from kbqa.data import Data
from kbqa.project.overlay import overlay
from kbqa.project.settings import read_project
from kbqa.source import Source

ORDERS = """order_no,customer,clerk,price,voucher
ORD-001,Ada Byron,Noor Haddad,10,Velvet Otter
ORD-002,Will Price,Noor Haddad,20,Amber Finch
ORD-003,"Okafor & Sons, Ltd.",Ingrid Moe,30,Amber Finch
ORD-004,Ingrid Moe,Noor Haddad,40,Amber Finch
ORD-005,Noora Haddadi,Ingrid Moe,50,Amber Finch
ORD-006,Zed Byron,Ingrid Moe,60,Amber Finch
ORD-007,欧阳修,Ingrid Moe,70,Amber Finch
"""


class Bounded:
    """Indexes only the first value of some columns, as a server's store does the first thousands."""

    def __init__(self, store, *phrases):
        self.dialect, self.schema, self.run, self.profiles = store.dialect, store.schema, store.run, store.profiles
        self.unindexed = [prop for prop in store.schema.properties if prop.phrase in phrases]
        self.asked, self._names = [], list(store.names())

    def names(self):
        first = dict(reversed(self._names))
        return [(prop, text) for prop, text in self._names if prop not in self.unindexed or text == first[prop]]

    def find(self, phrases):
        self.asked.append(phrases)
        wanted = {phrase.lower() for phrase in phrases}
        return [(prop, text) for prop, text in self._names if prop in self.unindexed and text.lower() in wanted]


def ask(store, question):
    source = Source(store, embeddings=False, timeout=30, max_rows=100)
    return Data([source], 0.7, ()).ask(question, date(2024, 1, 1)).answer


@pytest.fixture
def store(load, write):
    return Bounded(load(write("orders.csv", ORDERS)), "order no", "customer", "voucher")


@pytest.mark.parametrize(
    ("question", "total"),
    [
        ("total price of the orders of zed byron", 60),
        ("total price of the orders of Will Price", 20),
        ("total price of the orders of Okafor & Sons, Ltd.", 30),
        ("total price of the orders of customer Ingrid Moe", 40),
        ("total price of the orders of Noora Haddadi", 50),
        ("price of ORD-006", 60),
        ("欧阳修的price是多少", 70),
    ],
)
def test_a_name_outside_the_index_takes_one_look_up(store, question, total):
    assert ask(store, question).candidates[0].rows == [(total,)]
    assert len(store.asked) == 1


@pytest.mark.parametrize("question", ["total price by customer", "how many orders did Noor Haddad have"])
def test_nothing_is_looked_up_if_every_word_is_explained(store, question):
    assert ask(store, question).answered
    assert not store.asked


def test_part_of_a_name_is_not_taken_for_the_indexed_names_alone(store):
    assert ask(store, "total price of the orders of Byron").candidates[0].rows == [(70,)]


def test_a_project_file_passes_look_ups_on_except_for_hidden_columns(store, write):
    project = write("kbqa.yaml", "version: 1\ntables:\n  orders:\n    columns:\n      voucher: {hidden: true}\n")
    [overlaid] = overlay([store], read_project(project).classes)
    assert ask(overlaid, "total price of the orders of Zed Byron").rows == [(60,)]
    assert store.find(["Velvet Otter"]) and not overlaid.find(["Velvet Otter"])
    assert not ask(overlaid, "total price of the orders with Velvet Otter").answered
