"""Link the prepositions, auxiliaries and light verbs, which say only that two things are related."""

from collections.abc import Sequence
from itertools import groupby

from kbqa import sketch as s
from kbqa.language.tokens import Token
from kbqa.language.wordnet import lemmas
from kbqa.linking.function_words import FunctionWords, Role, is_name, listed, minor_words
from kbqa.linking.links import UNEXPLAINED, Link
from kbqa.linking.senses import forms
from kbqa.logic.types import Scalar

STRANDED = {"by": 0.6, "with": 0.5, "of": 0.5, "at": 0.4, "is": 0.15}  # the cost of passing over each kind
GROUPS = 0.35  # "by" before a noun more likely groups
SPREAD = 0.3  # a "breakdown" asks for counts, unless the question has a measure
MEANT = 0.6  # the cost of passing over a function word that also names something in the data


def connect(tokens: Sequence[Token], function: FunctionWords, links: list[Link]) -> list[float]:
    """Add one LINK for each run of connectors, and return what it costs to pass over each token."""
    covered = {at for link in links if link.cost <= 1 for at in link.span}
    meant = {
        at for link in links if link.about and link.cost < (0.6 if len(link.span) > 1 else 0.3) for at in link.span
    }
    ends = {link.end for link in links if link.terminal not in ("AND", "POSSESSIVE") or link.end - link.start > 1}
    letters = {link.start for link in links if link.terminal == "VALUE" and link.cost <= MEANT}
    letters = {at for at in letters if _is_letter(tokens, at)}
    kinds = {at: kind for at, kind in function.connectors.items() if function.roles[at] is Role.CONNECTOR}
    solid = {at for link in links if link.about and link.cost <= 0.7 for at in link.span}
    spread = {link.start for link in links if link.terminal == "SPREAD"}
    skips = []
    for at, role in enumerate(function.roles):
        if role is Role.CONTENT and at not in covered and lemmas(tokens[at].word, "v") and not is_name(tokens, at):
            kinds[at] = "at"  # an unknown verb still relates its neighbours, though the reading will be declined
        optional = MEANT * (at in meant and at not in function.opening and len(tokens[at].word) > 2)
        optional = max(optional, _wasted(at, tokens, links) if at in kinds else 0.0, SPREAD * (at in spread))
        if any(form in listed("hedges") for form in forms(tokens[at].word)) and (
            at - 1 in solid or (at + 2 in solid and kinds.get(at + 1) == "of")
        ):
            role, optional = Role.FILLER, MEANT if at in covered else 0.1
        needed = role in (Role.CONTENT, Role.OPERATOR) or at in letters
        skips.append(UNEXPLAINED if needed else optional)

    for loose, group in groupby(range(len(tokens)), key=lambda at: at in kinds or function.roles[at] is Role.FILLER):
        run = list(group)
        connectors = [at for at in run if at in kinds] if loose else []
        for position, at in enumerate(connectors):
            follows_a_term = at - 1 in meant or (at in ends and function.roles[at - 1] is Role.FILLER)
            if position == 0 or follows_a_term:
                kind = min((kinds[each] for each in connectors[position:]), key=list(STRANDED).index)
                lost = sum(_wasted(each, tokens, links) for each in connectors[position:])
                grouping = kind == "by" and any(
                    link.start == run[-1] + 1 and link.cost <= 0.5 and link.terminal in ("FIELD", "CLASS", "RELATION")
                    for link in links
                )
                counted = any(
                    link.end == at and link.terminal in ("HOW_MANY", "NUMBER_OF") for link in links
                )  # "count by country"
                links.append(Link(at, at + 1, "LINK", kind, lost + GROUPS * grouping * (1 + 2 * counted)))
                if run[0] > 0 and run[-1] < len(tokens) - 1 and position == 0:
                    skips[at] = max(skips[at], STRANDED[kind] + GROUPS * grouping)
    return skips


def _is_letter(tokens: Sequence[Token], at: int) -> bool:
    """The grade in "who got an A" is no article."""
    within = at > 0 and tokens[at - 1].text.islower()
    return within and tokens[at].text.isupper() and tokens[at].word in listed("determiners")


def _wasted(at: int, tokens: Sequence[Token], links: Sequence[Link]) -> float:
    """The cost of taking a verb for a mere connector, though the data has a use for it: "makes", given a `maker`.

    A `placed_at` is no use for "placed" unless the question is about time.
    """
    timed = any(link.terminal == "PERIOD" or (link.terminal, link.meaning) == ("ASKS", "time") for link in links)
    uses = [link for link in links if link.about and link.span == range(at, at + 1) and link.terminal != "VALUE"]
    costs = [
        link.cost for link in uses if timed or link.terminal != "FIELD" or s.type_of(link.meaning) is not Scalar.DATE
    ]
    verb = len(tokens[at].word) > 3 and tokens[at].word not in minor_words()
    return verb * max(0.0, 1.0 - min(costs, default=1.0))
