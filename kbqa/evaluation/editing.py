"""Put new expectations into the text of a suite. No comment is lost, and what does not change is not touched."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import yaml

from kbqa.evaluation.cases import Place
from kbqa.matching import Rows
from kbqa.project.cells import spell, spell_row
from kbqa.project.layout import Document

WIDTH = 100  # a longer list gets a line for each row


class NewRows(NamedTuple):
    rows: Rows
    kept: Mapping[int, int]  # for those that were there before, at which index
    ordered: bool


Value = NewRows | str | bool
Change = Mapping[str, Value | None]  # by key; None removes it


def edited(document: Document, changes: Mapping[Place, Change]) -> str:
    root = yaml.compose(document.text, yaml.BaseLoader)
    assert root, "the suite has been read"
    questions = _under(root, "questions")
    pieces: list[str] = []
    done = 0
    for (at, *turn), change in sorted(changes.items()):
        parent = _under(questions.value[at], "dialogue") if turn else questions
        entry = parent.value[turn[0] if turn else at]
        pieces.append(document.text[done : entry.start_mark.index])
        if parent.flow_style or (isinstance(entry, yaml.MappingNode) and entry.flow_style):
            pieces.append(_in_braces(document, entry, change))
            done = entry.end_mark.index
        else:
            pieces.append("".join(_in_lines(document, entry, change)).lstrip())
            done = document.line_end(entry)
    return "".join([*pieces, document.text[done:]])


def _under(mapping: yaml.Node, name: str) -> yaml.SequenceNode:
    found: yaml.SequenceNode = next(value for key, value in mapping.value if key.value == name)
    return found


def _in_braces(document: Document, entry: yaml.Node, change: Change) -> str:
    pairs = {"question": _question(document, entry)} if isinstance(entry, yaml.ScalarNode) else {}
    pairs = pairs or {key.value: document.source(value) for key, value in entry.value}
    new = pairs | {key: None if value is None else _inline(value, in_brackets=True) for key, value in change.items()}
    margin = document.margin(entry) + " "
    comments = document.comments(entry.start_mark.index, entry.end_mark.index, entry)
    inside = ", ".join(f"{key}: {text}" for key, text in new.items() if text is not None)
    return f"{{{inside}{_trailing(comments, margin)}{margin * bool(comments)}}}"


def _in_lines(document: Document, entry: yaml.Node, change: Change) -> Iterator[str]:
    margin, done = document.margin(entry), entry.start_mark.index
    pairs = entry.value if isinstance(entry, yaml.MappingNode) else []
    if not pairs:
        yield f"question: {_question(document, entry)}"
        yield _trailing(document.comments(done, document.line_end(entry), entry), margin)
    for key, value in pairs:
        start, end = key.start_mark.index, document.line_end(value)
        lead, comments, done = document.text[done:start], document.comments(start, end, key, value), end
        if key.value not in change:
            yield lead + document.text[start:end]
        elif (new := change[key.value]) is None:
            yield lead + margin.join(comments) if comments else lead.rstrip()
        elif isinstance(new, NewRows) and new.rows and isinstance(value, yaml.SequenceNode) and not value.flow_style:
            yield lead + document.text[start : document.line_end(key)]
            yield from _mended_rows(document, document.line_end(key), value, new)
        else:
            yield lead + _pair(key.value, new, margin, comments)
    present = {key.value for key, _ in pairs}
    yield from (margin + _pair(key, new, margin, ()) for key, new in change.items() if new and key not in present)


def _mended_rows(document: Document, start: int, old: yaml.SequenceNode, new: NewRows) -> Iterator[str]:
    """A row that stays keeps its lines. A new one takes the place of one that goes, and its comments."""
    margin, items, kept = document.margin(old), old.value, set(new.kept.values())
    ends = [start, *map(document.line_end, items)]
    vacant = (at for at in range(len(items)) if at not in kept)
    places = [(new.kept[at] if at in new.kept else next(vacant, len(items)), at) for at in range(len(new.rows))]
    for place, at in places if new.ordered else sorted(places):
        line = f"{margin}- {spell_row(new.rows[at])}"
        if place in kept:
            yield document.text[ends[place] : ends[place + 1]]
        elif place < len(items):
            middle = items[place].start_mark.index
            yield from (margin + each for each in document.comments(ends[place], middle))
            yield line + _trailing(document.comments(middle, ends[place + 1], items[place]), margin)
        else:
            yield line
    for place in vacant:
        yield from (margin + each for each in document.comments(ends[place], ends[place + 1], items[place]))


def _pair(key: str, value: Value, margin: str, comments: Sequence[str]) -> str:
    inline, trailing = _inline(value, in_brackets=False), _trailing(comments, margin)
    if isinstance(value, NewRows) and value.rows[1:] and (len(inline) > WIDTH or value.rows[0][1:]):
        return f"{key}:{trailing}" + "".join(f"{margin}  - {spell_row(row)}" for row in value.rows)
    return f"{key}: {inline}{trailing}"


def _inline(value: Value, *, in_brackets: bool) -> str:
    if not isinstance(value, NewRows):
        return spell(value, in_brackets=in_brackets)
    match value.rows:
        case [[cell]] if cell is not None:
            return spell(cell, in_brackets=in_brackets)
    return f"[{', '.join(map(spell_row, value.rows))}]"


def _question(document: Document, bare: yaml.Node) -> str:
    """As it was typed, unless its lines would have to be indented anew."""
    return document.source(bare) if bare.start_mark.line == bare.end_mark.line else spell(bare.value)


def _trailing(comments: Sequence[str], margin: str) -> str:
    return f"  {margin.join(comments)}" if comments else ""
