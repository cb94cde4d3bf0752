"""What the names of a table and its columns say: what a row is, and which columns name it."""

import re
from functools import lru_cache

from kbqa.language.wordnet import singular
from kbqa.logic.types import Scalar
from kbqa.resources import ontology
from kbqa.schema.naming import phrase_of
from kbqa.schema.profile import ColumnProfile, TableProfile

MOSTLY_DISTINCT = 0.9
MAX_LABEL_LENGTH = 60  # on average; longer texts are descriptions


@lru_cache(maxsize=4096)
def table_phrase(name: str) -> str:
    """What one row of the table is: `tbl_OrderLines` holds "order line"s."""
    words, fillers = phrase_of(name).split(), ontology("identifiers")["table_fillers"]
    while len(words) > 1 and words[0] in fillers:
        del words[0]
    while len(words) > 1 and words[-1] in fillers:
        del words[-1]
    return singular(" ".join(words))


def noun_of(table: TableProfile) -> str:
    return table_phrase(table.noun or table.name)


def own_words(phrase: str, noun: str) -> str:
    """A column's phrase without the words of its table's."""
    repeated = {singular(word) for word in noun.split()}
    return " ".join(word for word in phrase.split() if singular(word) not in repeated)


def is_key_phrase(phrase: str, *, weakly: bool = False) -> bool:
    words, last = ontology("identifiers"), phrase.rpartition(" ")[2]
    return last in words["key_words"] or (weakly and last in words["weak_key_words"])


def is_identifier(column: ColumnProfile) -> bool:
    """By its name, or as digits that were kept as text for their leading zeros."""
    phrase = phrase_of(column.name)
    if is_key_phrase(phrase) or role_of(phrase).rpartition(" ")[2] in ontology("identifiers")["code_words"]:
        return True
    return is_digits(column) or _numbers_the_rows(column)


def _numbers_the_rows(column: ColumnProfile) -> bool:
    """As the first column does that R and pandas add to what they save."""
    named = re.fullmatch("|".join(ontology("identifiers")["row_numbers"]), phrase_of(column.name))
    return bool(named) and column.whole and column.distinct == column.present > 1


def is_digits(column: ColumnProfile) -> bool:
    return column.type is Scalar.TEXT and bool(column.values) and all(str(each).isdecimal() for each in column.values)


def role_of(phrase: str) -> str:
    """What a referring column's name says beyond that it is a key: "billing address id" is "billing address"."""
    words = ontology("identifiers")
    return " ".join(word for word in phrase.split() if word not in words["key_words"] + words["weak_key_words"])


def label_columns(table: TableProfile, referring: set[ColumnProfile]) -> tuple[ColumnProfile, ...]:
    """The column that names a row, or a given and a family name, or nothing."""
    words, noun = ontology("identifiers"), noun_of(table)
    texts = {
        each: own_words(phrase_of(each.column.name), noun)
        for each in table.columns
        if each.type is Scalar.TEXT and each not in referring and not each.superseded
    }

    def first(kind: str) -> ColumnProfile | None:
        return next((each for each, rest in texts.items() for w in words[kind] if rest.endswith(w)), None)

    given, family = first("given_names"), first("family_names")
    for wanted in (*sorted(words["label_words"], key=lambda word: not word.endswith("name")), ""):
        named = [each for each, rest in texts.items() if rest == wanted]
        if named and (wanted.endswith("name") or not (given and family)):  # a person's title is no name
            return (named[0],)
    if given and family:
        return given, family
    telling = [each for each, rest in texts.items() if _tells_rows_apart(table, each) and rest not in words["asides"]]
    ranked = sorted(telling, key=lambda each: not texts[each].endswith(tuple(words["label_words"])))
    return tuple(ranked[:1])


def _tells_rows_apart(table: TableProfile, column: ColumnProfile) -> bool:
    length = sum(len(str(value)) for value in column.values)
    return column.distinct >= MOSTLY_DISTINCT * table.size and length <= MAX_LABEL_LENGTH * len(column.values)
