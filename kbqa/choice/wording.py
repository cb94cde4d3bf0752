"""How one language words its multiple-choice questions, as `ontology/<language>_choice.yaml` has it."""

import re
from functools import cache

from kbqa.language.languages import Language


class Wording:
    def __init__(self, language: Language) -> None:
        known = language.listed("choice")
        self.language = language
        self.negative, self.negation = _pattern(*known["negative"]), _pattern(known["negation"])
        self.asking = _pattern(known["asking"])
        self.preamble, self.boilerplate = _pattern(known["preamble"]), _pattern(*known["boilerplate"])
        self.all, self.none = (_pattern(rf"\W*(?:{known[name]})\W*") for name in ("all", "none"))
        self.labels = [*map(_pattern, known["labels"])]
        self.after_label, self.joints = _pattern(known["after_label"]), _pattern(known["joints"])
        self.clause_end, self.denial = _pattern(known["clause_end"]), _pattern(known["denial"])
        self.absolute = _pattern(known["absolute"])
        self.embedded, self.longest_embedded = int(known["embedded"]), int(known["longest_embedded"])
        self._predicate, self._longest_phrase = _pattern(known["predicate"]), int(known["longest_phrase"])
        self._function_words = frozenset(known["function_words"].split())

    def words(self, text: str) -> list[str]:
        """Those that carry meaning, in lower case."""
        return [word for word in map(str.lower, self.language.segment(text)) if word not in self._function_words]

    def is_phrase(self, text: str) -> bool:
        """Whether it is a noun phrase and no sentence."""
        return not self._predicate.search(text) and len(self.language.segment(text)) <= self._longest_phrase


@cache
def wording_of(language: Language) -> Wording:
    return Wording(language)


def _pattern(*alternatives: str) -> re.Pattern[str]:
    return re.compile("|".join(alternatives), re.IGNORECASE)
