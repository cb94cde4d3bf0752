"""Find the words of a question that stand for something outside it.

A pronoun is bound, and so no concern of the conversation, if a noun of its own question can be its antecedent. That
noun must be in another clause or phrase: "customers and their emails", but not "how many orders did they place".
"""

from dataclasses import dataclass
from enum import Enum, auto

from kbqa.dialogue.wording import NAME, Wording, listed, words_of
from kbqa.language.wordnet import is_plural, lemmas

MAX_ADJECTIVES = 2  # between a demonstrative and its noun


class Kind(Enum):
    THEM = auto()  # also "which one", "those", "the results"
    THEIR = auto()
    THOSE = auto()  # with a noun: "those customers"
    ELIDED = auto()  # no word at all: "how many are there"
    FIGURE = auto()  # "that number", "more than that"
    PLACE = auto()  # "who lives there"
    TIME = auto()  # "that year"


@dataclass(frozen=True)
class Anaphor:
    kind: Kind
    start: int  # in tokens
    end: int
    singular: bool = False


def anaphors(wording: Wording, start: int) -> list[Anaphor]:
    """Those from some token on that are not bound, in order."""
    found, at = [], start
    while at < len(wording):
        anaphor = _anaphor(wording, at, start)
        if anaphor and not is_idiom(wording, at) and not _is_bound(wording, anaphor, start):
            found.append(anaphor)
        at = anaphor.end if anaphor else at + 1
    return found


def is_idiom(wording: Wording, at: int) -> bool:
    return any(wording.after(start, listed("idioms")) > at for start in range(at - 3, at + 1))


def _anaphor(wording: Wording, at: int, start: int) -> Anaphor | None:
    word, singular = wording[at], wording[at] in listed("singular")
    if end := wording.after(at, listed("times")):
        return Anaphor(Kind.TIME, at, end)
    if (end := wording.after(at, listed("possessives"))) and (word not in listed("objects") or wording[end].isalpha()):
        return Anaphor(Kind.THEIR, at, end, singular)
    if end := wording.after(at, words_of("subjects", "objects")):
        return Anaphor(Kind.THEM, at, end, singular)
    if word in listed("demonstratives"):
        return None if at > start and _opens_a_clause(wording, at) else _demonstrative(wording, at)
    if word in listed("ones") and _is_pronoun(wording, at):
        return Anaphor(Kind.THEM, at, at + 1)
    if word in words_of("definite_articles") and wording[at + 1] in listed("results") and at + 1 not in wording.nouns:
        whole = not (wording.is_content(at + 2) or wording[at + 2] == listed("partitives")[0])
        return Anaphor(Kind.THEM, at, at + 2) if whole else None
    return Anaphor(Kind.PLACE, at, at + 1, singular=True) if _is_place(wording, at) else None


def _demonstrative(wording: Wording, at: int) -> Anaphor:
    after, singular = wording[at + 1], wording[at] in listed("singular")
    if after in listed("figures") and not wording.linked(at + 1, "FIELD") and not wording.is_content(at + 2):
        return Anaphor(Kind.FIGURE, at, at + 2)
    if after in words_of("results", "hollow") and at + 1 not in wording.nouns:
        return Anaphor(Kind.THEM, at, at + 2, singular and after in listed("ones"))
    for noun in range(at + 1, at + MAX_ADJECTIVES + 2):
        if noun in wording.nouns:
            while noun + 1 in wording.nouns and not is_plural(wording[noun]):
                noun += 1
            if singular or is_plural(wording[noun]) or not lemmas(wording[noun], "v"):  # unlike "which of these cost"
                return Anaphor(Kind.THOSE, at, noun + 1, singular)
        if not (wording.is_content(noun) or wording.linked(noun, "NUMBER")) or wording[noun].endswith("ing"):
            break
    return Anaphor(Kind.FIGURE if singular and wording[at - 1] in listed("comparisons") else Kind.THEM, at, at + 1)


def _opens_a_clause(wording: Wording, at: int) -> bool:
    """Whether "that" is a relative pronoun."""
    before = wording[at - 1]
    if wording[at] not in listed("boundaries") or not wording[at + 1]:
        return False
    governed = before in words_of("prepositions", "dependents", "comparisons", "auxiliaries", "copulas")
    headed = any(map(wording.is_content, range(at))) or before in words_of("demonstratives", "ones")
    return not governed and (headed or wording[at + 1] in words_of("determiners", "auxiliaries"))


def _is_pronoun(wording: Wording, at: int) -> bool:
    """ "Which one" and "the cheapest one", but not "more than one" or "the one product that never sold"."""
    before = wording[at - 1]
    graded = wording.linked(at - 1, "SUPERLATIVE", "UTMOST", "EXTREME", "COMMON") and not wording.linked(
        at - 1, "OPERATOR"
    )
    described = lemmas(before, "a") and wording.is_content(at - 1)
    names_them = wording[at + 1] == listed("partitives")[0] and wording[at + 2] not in words_of(
        "objects", "demonstratives"
    )
    determined = is_plural(wording[at]) or before in words_of("determiners", "each") or graded or described
    return bool(determined) and not names_them and (is_plural(wording[at]) or at + 1 not in wording.nouns)


def _is_place(wording: Wording, at: int) -> bool:
    """Unlike the "there" of "are there" and "there is"."""
    being = not words_of("auxiliaries", "copulas").isdisjoint((wording[at - 1], wording[at + 1]))
    verb = wording.is_light_verb(at - 1) or wording.is_content(at - 1)
    return wording[at] in listed("places") and not being and verb


def _is_bound(wording: Wording, anaphor: Anaphor, start: int) -> bool:
    at, before = anaphor.start, wording[anaphor.start - 1]
    common = wording[at] in listed("ones")  # it stands for a noun, and not for a name
    antecedents = (
        each for each in range(start, at) if each in wording.nouns or (_is_name(wording, each) and not common)
    )
    if (first := next(antecedents, None)) is None:
        return False
    between = set(
        wording.words[first + 1 : at - (wording[at] in listed("subjects") and before in words_of("auxiliaries"))]
    )
    clauses = not between.isdisjoint(words_of("asking", "sentence_ends"))
    if anaphor.kind is Kind.THOSE and wording[anaphor.end - 1] not in wording.words[:at]:
        return clauses
    if anaphor.kind is Kind.FIGURE and not wording[anaphor.end]:
        return any(wording.linked(each, "FOLD", "NUMBER") for each in range(start, at))
    if wording[at] in listed("demonstratives") and not wording[anaphor.end] and between & words_of("exceptions"):
        return clauses
    if common and between & words_of("copulas"):
        return True
    if before not in words_of("dependents", "each"):
        if anaphor.kind is Kind.THEIR:
            return True
    elif not wording.linked(first, "CLASS") and words_of("dependents").isdisjoint(wording.words[first : at - 3]):
        between = {
            word for each, word in enumerate(wording.words) if word in between and not wording.linked(each, "AND")
        }
    return bool(between & words_of("boundaries")) or wording[first - 1] in listed("each")


def _is_name(wording: Wording, at: int) -> bool:
    return wording[at] == NAME or bool(wording.linked(at, "VALUE", "PERIOD"))
