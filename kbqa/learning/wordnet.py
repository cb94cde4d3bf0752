"""Rebuild `ontology/wordnet.tsv.gz` from the database files of Princeton WordNet 3.0.

    python -m kbqa.learning.wordnet /usr/share/wordnet ontology/wordnet.tsv.gz

The index keeps words and their links, for the commonest senses only, and no glosses. It has one sorted line for each
word, with the fields of `kbqa.language.wordnet.Entry` after it. The file format read here is that of wndb(5WN).
"""

import gzip
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from kbqa.language.wordnet import Entry

FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
SENSES = 3
ANCESTORS = 9
Key = tuple[str, str]  # part of speech and offset


@dataclass(frozen=True)
class Synset:
    words: list[str]
    pointers: list[tuple[str, Key, int, int]]  # kind, target, and the numbers of the words at each end (0 for all)


def lines(path: Path) -> Iterator[list[str]]:
    return (line.split() for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith(" "))


def spell(word: str) -> str:
    """As `kbqa.language.tokens` would split and fold it."""
    return " ".join(re.findall(r"[a-z0-9]+", re.sub(r"\(\w+\)$|[.']", "", word.lower())))


def read_synsets(folder: Path) -> dict[Key, Synset]:
    synsets = {}
    for pos, name in FILES.items():
        for fields in lines(folder / f"data.{name}"):
            end = 4 + 2 * int(fields[3], 16)
            starts = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
            pointers = [
                (kind, (part.replace("s", "a"), offset), int(ends[:2], 16), int(ends[2:], 16))
                for kind, offset, part, ends in (fields[i : i + 4] for i in starts)
            ]
            synsets[pos, fields[0]] = Synset(fields[4:end:2], pointers)
    return synsets


def linked(word: str, synset: Synset, kinds: set[str], synsets: dict[Key, Synset]) -> Iterator[str]:
    for kind, key, source, target in synset.pointers:
        if kind in kinds and (source == 0 or spell(synset.words[source - 1]) == word):
            yield from map(spell, [synsets[key].words[target - 1]] if target else synsets[key].words)


def ancestors(synset: Synset, synsets: dict[Key, Synset]) -> Iterator[str]:
    for _ in range(ANCESTORS):
        parents = [synsets[key] for kind, key, _, _ in synset.pointers if kind in ("@", "@i")]
        if not parents:
            return
        yield from (spell(parent.words[0]) for parent in parents)
        synset = parents[0]


def build(folder: Path) -> dict[str, Entry]:
    synsets = read_synsets(folder)
    senses: dict[str, dict[str, list[Synset]]] = defaultdict(dict)
    bases: dict[str, list[str]] = defaultdict(list)
    irregular: dict[str, list[str]] = defaultdict(list)
    for pos, name in FILES.items():
        for fields in lines(folder / f"index.{name}"):
            found = [synsets[pos, offset] for offset in fields[-int(fields[2]) :]]
            senses[spell(fields[0])].setdefault(pos, []).extend(found)
        for inflected, *lemmas in lines(folder / f"{name}.exc"):
            bases[spell(inflected)] += [f"{pos}:{spell(lemma)}" for lemma in lemmas]
            for lemma in lemmas if pos in "nv" else ():
                irregular[spell(lemma)].append(spell(inflected))

    def entry(word: str) -> Entry:
        by_pos = senses.get(word, {})
        common = [synset for found in by_pos.values() for synset in found[:SENSES]]
        every = [synset for found in by_pos.values() for synset in found]
        proper = bool(every) and all(w[0].isupper() for s in every for w in s.words if spell(w) == word)

        def others(words: Iterator[str]) -> tuple[str, ...]:
            return tuple(other for other in dict.fromkeys(words) if other != word)

        return Entry(
            pos="".join(by_pos) + "P" * proper,
            bases=tuple(bases.get(word, ())),
            synonyms=others(spell(other) for synset in common for other in synset.words),
            derived=others(other for synset in every for other in linked(word, synset, {"+", "\\"}, synsets)),
            attributes=others(
                o for synset in by_pos.get("a", [])[:SENSES] for o in linked(word, synset, {"="}, synsets)
            ),
            kinds=others(other for synset in by_pos.get("n", [])[:1] for other in ancestors(synset, synsets)),
            ways=others(o for synset in by_pos.get("v", [])[:2] for o in islice(ancestors(synset, synsets), 2)),
            irregular=others(iter(irregular.get(word, ()))),
        )

    return {word: entry(word) for word in {*senses, *bases} if word}


def main(folder: str, target: str) -> None:
    rows = ("\t".join([word, entry.pos, *map(",".join, entry[1:])]) for word, entry in build(Path(folder)).items())
    Path(target).write_bytes(gzip.compress("\n".join(sorted(rows)).encode(), mtime=0))


if __name__ == "__main__":
    main(*sys.argv[1:])
