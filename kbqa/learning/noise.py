"""More examples from one: other values and columns, a user's slips, and things that the data does not have."""

import random
import re
from collections.abc import Callable, Iterator, Sequence

from kbqa import sketch as s
from kbqa.language.tokens import tokenize, words
from kbqa.learning.examples import Example
from kbqa.learning.worlds import TODAY
from kbqa.linking import kinds
from kbqa.linking.function_words import FunctionWords, Role
from kbqa.linking.links import LOOSE
from kbqa.linking.senses import senses
from kbqa.programs.tree import Call, Leaf, Program, call, kind_of_leaf, leaves, rewrite
from kbqa.schema.model import Class, Property
from kbqa.source import Source

Change = Callable[[Example, Source, random.Random], Example]


def varied(example: Example, source: Source, chance: random.Random) -> Example:
    for change, share in _CHANGES:
        example = change(example, source, chance) if chance.random() < share else example
    return example


def _said(example: Example) -> Iterator[tuple[Leaf, re.Pattern[str]]]:
    """The values and columns of the program that the question spells out."""
    for leaf in dict.fromkeys(leaves(example.program) if example.program else ()):
        text = str(leaf.values[0]) if isinstance(leaf, s.Named) else leaf.phrase if isinstance(leaf, Property) else ""
        pattern = re.compile(rf"(?<!\w){re.escape(text)}(?!\w)", re.IGNORECASE)
        if len(text) > 2 and len(pattern.findall(example.question)) == 1:
            yield leaf, pattern


def _swapped(example: Example, old: Leaf, pattern: re.Pattern[str], new: Leaf, text: str) -> Example:
    assert example.program
    question = pattern.sub(lambda found: text.lower() if found[0].islower() else text, example.question)
    return Example(question, rewrite(example.program, lambda node: new if node == old else node))


def other_values(example: Example, source: Source, chance: random.Random) -> Example:
    for leaf, pattern in list(_said(example)):
        if isinstance(leaf, s.Named) and (texts := source.linker.values.samples.get(leaf.property)):
            text = chance.choice(texts)
            if len(text) > 2 and text.lower() not in example.question.lower():
                example = _swapped(example, leaf, pattern, s.Named(leaf.property, (text,)), text)
    return example


def other_column(example: Example, source: Source, chance: random.Random) -> Example:
    def sort(prop: Property) -> object:
        return kind_of_leaf(prop), kinds.is_category(prop), prop.identifier, prop.name == prop.domain.label, prop.unit

    used = [getattr(leaf, "property", leaf) for leaf in leaves(example.program)] if example.program else []
    for leaf, pattern in _said(example):
        if isinstance(leaf, Property) and not any(
            isinstance(each, s.Named) and each.property is leaf for each in leaves(example.program or "")
        ):
            alike = [
                each
                for each in source.schema.properties_of(leaf.domain)
                if sort(each) == sort(leaf) and each not in used
            ]
            if alike:
                other = chance.choice(alike)
                return _swapped(example, leaf, pattern, other, other.phrase)
    return example


def synonym(example: Example, source: Source, chance: random.Random) -> Example:
    names = {
        word
        for leaf in leaves(example.program or "")
        if isinstance(leaf, Class | Property)
        for word in words(leaf.phrase)
    }
    options = [
        (token, group)
        for token in tokenize(example.question)
        for group in senses("synonyms")
        if token.word in names and token.word in group
    ]
    if not options:
        return example
    token, group = chance.choice(options)
    return Example(
        example.question[: token.start] + chance.choice(group) + example.question[token.end :], example.program
    )


def keywords(example: Example, source: Source, chance: random.Random) -> Example:
    tokens, question = tokenize(example.question), example.question
    for token, role in reversed(list(zip(tokens, FunctionWords(tokens).roles, strict=True))):
        if (
            role is Role.FILLER
            and token.word.isalpha()
            and len(token.word) > 1
            and token.word not in example.lacking.lower()
        ):
            question = question[: token.start] + question[token.end :]
    return Example(" ".join(question.rstrip("?.").split()) or example.question, example.program, example.lacking)


def typo(example: Example, source: Source, chance: random.Random) -> Example:
    long = [token for token in tokenize(example.question) if len(token.word) > 5 and token.word.isalpha()]
    if not long or example.lacking:
        return example
    token, text = chance.choice(long), example.question
    at = chance.randrange(token.start + 1, token.end - 1)
    slip = chance.choice([text[at + 1], text[at + 1] + text[at], text[at] * 2 + text[at + 1]])
    return Example(text[:at] + slip + text[at + 2 :], example.program)


def lower_case(example: Example, source: Source, chance: random.Random) -> Example:
    return Example(example.question.lower(), example.program, example.lacking)


_CHANGES: tuple[tuple[Change, float], ...] = (
    (other_values, 0.6),
    (other_column, 0.25),
    (synonym, 0.2),
    (keywords, 0.12),
    (typo, 0.06),
    (lower_case, 0.2),
)


def unanswerable(
    example: Example, source: Source, chance: random.Random, foreign: Sequence[Sequence[str]]
) -> Example | None:
    """With a column or a value of some other data in place of one of its own. `foreign` has the phrases of each."""
    said = list(_said(example))
    if not said:
        return None
    leaf, pattern = chance.choice(said)
    text = chance.choice(foreign[isinstance(leaf, s.Named)])
    lattice = source.linker.link(text, TODAY)
    if not lattice.content or any(link.cost <= 1 and link.terminal not in LOOSE for link in lattice.links):
        return None
    return Example(pattern.sub(lambda _: text, example.question), None, text)


def label_as_said(example: Example, source: Source) -> Example:
    """The label is a column of the program if the question names it, and is otherwise left to the elaborator."""
    if not (isinstance(program := example.program, Call) and program.operator == "show"):
        return example
    subject, *items = program.args
    head: Program = subject
    while isinstance(head, Call) and head.operator != "targets" and head.args:
        head = head.args[0]
    label = source.schema.label(head) if isinstance(head, Class) else None
    if not label:
        return example
    items = [label if item == call("label") else item for item in items]
    orders = [item for item in items if isinstance(item, Call) and item.operator in ("asc", "desc")]
    if [item for item in items if item not in orders] in ([], [label]):
        own = {*words(label.phrase), *label.aliases} - set(words(label.domain.phrase))
        items = [label, *orders] if any(word.startswith(tuple(own)) for word in words(example.question)) else [*orders]
    return Example(example.question, call("show", subject, *items))
