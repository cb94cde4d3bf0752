"""From answers alone, on made-up data in a made-up jargon."""

import random
from itertools import product

import numpy as np
import pytest

import kbqa
from kbqa.teaching.chains.trellis import BLOCKS, Factors, Trellis

JARGON = {"sensei": "mentor", "nemesis": "rival", "roomie": "flatmate"}
NAMES = [
    f"{first} {last}"
    for first in ("Ana", "Bo", "Cyr", "Dee", "Eli", "Fay")
    for last in ("Voss", "Quill", "Marr", "Oake", "Pell")
]


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    rng = random.Random(0)
    ties = {relation: dict(zip(NAMES, rng.sample(NAMES, len(NAMES)), strict=True)) for relation in JARGON.values()}
    node = {name: f"<urn:club:{at}>" for at, name in enumerate(NAMES)}
    lines = [
        f'{node[name]} a <urn:club:Member> ; <http://www.w3.org/2000/01/rdf-schema#label> "{name}" .' for name in NAMES
    ]
    lines += [
        f"{node[a]} <urn:club:{relation}> {node[b]} ." for relation, pairs in ties.items() for a, b in pairs.items()
    ]
    path = tmp_path_factory.mktemp("club") / "club.ttl"
    path.write_text("\n".join(lines))

    def lesson(*words):
        name = person = rng.choice(NAMES)
        for word in words:
            person = ties[JARGON[word]][person]
        owned = "".join(f"'s {word}" for word in words[:-1])
        return {"question": f"who is the {words[-1]} of {name}{owned}", "answer": person}

    return path, lesson


def test_chains_of_taught_words_are_read_in_orders_that_no_lesson_had(club):
    path, lesson = club
    triples = list(product(JARGON, repeat=3))
    with kbqa.open(path) as kb:
        shapes = [*product(JARGON), *product(JARGON, repeat=2), *triples[::2]]
        report = kb.learn([lesson(*words) for words in shapes * 3])
        assert len(report.unexplained) <= 3
        tests = [lesson(*words) for words in triples[1::2]]
        right = [kb.ask(each["question"]).candidates[0].rows == [(each["answer"],)] for each in tests]
        assert sum(right) > len(right) / 2  # chance would get one in thirty
        assert not kb.ask("who is the dentist of Ana Voss's sensei").answered


def test_a_limit_is_found_between_the_answers_and_the_rest(write):
    rng, ports = random.Random(1), ["Arlen", "Brisk", "Corvo", "Dunmere", "Eskel", "Farrow"]
    boats = [(name, ports[at % 6], rng.randrange(100, 900)) for at, name in enumerate(NAMES)]
    path = write("boats.csv", "\n".join(["name,port,tonnage", *(",".join(map(str, boat)) for boat in boats)]))

    def stately(port):
        return [name for name, home, tonnage in boats if home == port and tonnage > 500]

    with kbqa.open(path) as kb:
        kb.learn([{"question": f"the stately boats in {port}", "answer": stately(port)} for port in ports[1:]])
        assert kb.ask("how many stately boats are in Arlen").rows == [(len(stately("Arlen")),)]


def chains(table, words, moves):
    """Every way to take in the words, one at a time."""
    f, found = Factors.of(table, words), {}

    def grow(path, start, end, may_go_right, weight):
        move = path[-1]
        if end - start == words:
            found[path] = found.get(path, 0) + weight * f.last[move]
        if end < words:
            if may_go_right:
                grow(path, start, end + 1, True, weight * f.take[end, move])
            for new in range(moves):
                opening = f.follow[move, new] * f.before[start, new] * f.right[end, new] * f.take[end, new]
                grow((*path, new), start, end + 1, True, weight * opening)
        if start:
            grow(path, start - 1, end, False, weight * f.take[start - 1, move])
            for new in range(moves):
                opening = f.follow[move, new] * f.after[end - 1, new] * f.left[start - 1, new] * f.take[start - 1, new]
                grow((*path, new), start - 1, end, False, weight * opening)

    for at, move in product(range(words), range(moves)):
        grow((move,), at, at + 1, True, f.first[move] * f.right[at, move] * f.take[at, move])
    return found


@pytest.mark.parametrize("words", [1, 2, 4])
def test_the_trellis_agrees_with_listing_every_derivation(words):
    moves = 3
    table = np.random.default_rng(words).random((BLOCKS * words + 2 + moves, moves))
    listed, trellis = chains(table, words, moves), Trellis(table, words)
    total, counts = trellis.expected()
    assert total == pytest.approx(sum(listed.values()))
    found = list(trellis.likeliest(words, 1_000))
    assert dict(found) == pytest.approx(listed) and [path for path, _ in found] == sorted(listed, key=listed.get)[::-1]
    some = list(listed)[:3]
    assert trellis.only(some)[0] == pytest.approx(sum(map(listed.get, some)))
    for cell in np.ndindex(table.shape):  # an expected count is the slope of the log of the sum
        nudged = table.copy()
        nudged[cell] *= 1 + 1e-6
        assert counts[cell] == pytest.approx((Trellis(nudged, words).total / total - 1) / 1e-6, abs=1e-4)
