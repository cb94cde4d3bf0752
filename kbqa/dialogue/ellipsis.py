"""Find what a question leaves unsaid: a noun, as in "how many are there", or all that it is about, as in "by month"."""

from kbqa.dialogue.anaphors import Anaphor, Kind
from kbqa.dialogue.wording import EXACT, NAME, Wording, listed, words_of
from kbqa.language.wordnet import is_plural, lemmas
from kbqa.linking.kinds import adds_up

_OPERATORS = (
    *("SUPERLATIVE", "GRADIENT", "COMPARATIVE", "UTMOST", "EXTREME", "COMMON", "NUMBER"),
    *("KEY", "DIRECTION", "SORT", "FOLD", "HOW_MANY", "OPERATOR"),
)


def gaps(wording: Wording, start: int) -> list[Anaphor]:
    """Where a noun is left out: after "how many", "which" or "each"."""
    first = next((noun for noun in wording.nouns if noun >= start), len(wording))
    counting = [link.end for link in wording.links if link.terminal == "HOW_MANY" and start <= link.start < first]
    places = [at for at in sorted(counting)[-1:] if _starts_a_predicate(wording, at)]
    if wording[start] in words_of("asking") & words_of("determiners") and not _names_the_subject(wording, start + 1):
        places += [start + 1] * _starts_a_predicate(wording, start + 1)
    places += (at + 1 for at in range(start, len(wording)) if _is_lone_each(wording, at))
    return [Anaphor(Kind.ELIDED, at, at) for at in places]


def is_fragment(wording: Wording, start: int, *, commanded: bool) -> bool:
    """Whether it names nothing to ask about, as "by month", "Utah" and "what is the average" do not."""
    rest = range(start, len(wording))
    if wording.ending(listed("unranked")) or all(
        wording.is_own(at) or wording[at] in words_of("definite_articles") for at in rest
    ):
        return True
    if wording.after(start, words_of("prepositions", "reshaping")):
        return not has_a_main_clause(wording, start, fronted=True)
    values = {at for at in rest if wording[at] == NAME or _is_value(wording, at)}
    if values and not commanded and all(at in values or wording[at] in words_of("fillers") for at in rest):
        return True
    head = range(start, next((at for at in rest if wording[at] in words_of("prepositions")), rest.stop))
    opens = wording[start] in listed("asking") and not wording.linked(start, "WHICH")  # "who was the first to ..."
    if head.stop < rest.stop and (opens or not any(wording.linked(at, *_OPERATORS) for at in head)):
        return False
    if opens and not any(wording.linked(at, "SUPERLATIVE", "UTMOST", "HOW_MANY") for at in head):
        return False
    return not any(at in values or _says_much(wording, at) for at in head)


def lacks_an_owner(wording: Wording, start: int) -> bool:
    """ "What is the phone number" names columns in the singular, and not what has them."""
    rest = [at for at in range(start, len(wording)) if wording.is_content(at) or wording.linked(at, "FIELD")]
    fields = [wording.linked(at, "FIELD") for at in rest]
    plain = all(own and not any(adds_up(link.meaning) for link in own) for own in fields)
    others = (
        wording[at] for at in range(start, len(wording)) if at not in rest and not wording.linked(at, "AND", "WHICH")
    )
    definite = bool(rest) and wording[rest[0] - 1] in words_of("definite_articles")
    computed = any(wording.linked(at, *_OPERATORS) for at in rest)
    singular = not any(is_plural(wording[at]) for at in rest)
    return (
        definite and plain and singular and not computed and words_of("definite_articles", "copulas").issuperset(others)
    )


def has_a_main_clause(wording: Wording, start: int, *, fronted: bool) -> bool:
    """Whether a question follows the opening words: "excluding Texas, which state is largest"."""
    for at in range(start + 1, len(wording)):
        relative = (
            at - 1 in wording.nouns and wording[at] in listed("boundaries") and not wording.linked(at, "HOW_MANY")
        )
        if (wording[at] in listed("asking") and not relative) or wording[at - 1] in listed("sentence_ends"):
            return True
        asks = wording.after(at, listed("commands")) or wording.linked(at, "FOLD", "HOW_MANY") or at in wording.nouns
        if fronted and asks and wording[at - 1] == ",":
            return True
    return False


def _is_value(wording: Wording, at: int) -> bool:
    """Unless it names a class or a column as well."""
    values = [link.cost for link in wording.linked(at, "VALUE", "PERIOD")]
    return bool(values) and all(min(values) < link.cost for link in wording.linked(at, "CLASS", "FIELD", "RELATION"))


def _says_much(wording: Wording, at: int) -> bool:
    """Whether it is a noun, a verb or a name."""
    column = any(link.cost <= EXACT for link in wording.linked(at, "FIELD")) and not lemmas(wording[at], "a")
    folded = any(link.start < at for link in wording.linked(at, "FOLD"))  # "total amount", given an `amount`
    rows = not words_of("row_nouns").isdisjoint(lemmas(wording[at], "n"))
    if (
        at in wording.nouns
        or (column and (wording.is_content(at) or folded))
        or (rows and wording[at] not in words_of("ones", "results"))
    ):
        return True
    return not (wording.is_own(at) or wording.linked(at, *_OPERATORS)) and (
        wording.is_light_verb(at) or wording.is_content(at)
    )


def _is_lone_each(wording: Wording, at: int) -> bool:
    """ "The regions and the sales for each" says itself what there is each of."""
    before, after = wording[at - 1], wording[at + 1]
    subject = before in listed("supports") and (after in words_of("auxiliaries") or wording.is_light_verb(at + 1))
    governed = before in listed("prepositions") and after in ("", ",")
    lone = wording[at] in listed("each") and (governed or (subject and at + 1 not in wording.nouns))
    several = sum(noun < at for noun in wording.nouns) > 1
    return lone and not (several and words_of("boundaries").intersection(wording.words[wording.nouns[0] : at]))


def _starts_a_predicate(wording: Wording, at: int) -> bool:
    word, following = wording[at], wording[at + 1]
    if not word or word in words_of("auxiliaries", "prepositions", "places"):
        return True
    if wording.linked(at, "NOT"):
        return not wording.linked(at + 1, "VALUE", "CLASS") and at + 1 not in wording.nouns
    if is_plural(word) or wording.linked(at, "CLASS") or word in words_of("person_nouns") or not lemmas(word, "v"):
        return False
    governs = following in listed("prepositions") or wording.linked(at + 1, "OPERATOR", "MORE")
    return bool(governs) or not (following or at in wording.nouns)


def _names_the_subject(wording: Wording, at: int) -> bool:
    """ "Which is the longest river" does, and so does "which is longer, the Nile or the Amazon"."""
    rest = range(at + 1, len(wording))
    stop = next((each for each in rest if wording[each] in listed("prepositions")), rest.stop)
    compared = any(wording.linked(each, "MORE", "COMPARATIVE") and not wording.linked(each, "OR_MORE") for each in rest)
    choice = (compared or stop > at + 2) and any(
        wording.linked(each, "OR") and not wording.linked(each, "OR_MORE") for each in rest
    )
    return choice or (wording[at] in listed("copulas") and any(at < noun < stop for noun in wording.nouns))
