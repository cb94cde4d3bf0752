"""What has been spoken of so far, and so how a variable is referred to."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from kbqa.logic import terms as t
from kbqa.logic.paraphrase.english import Phrase, wording
from kbqa.logic.traverse import free_vars


@dataclass(frozen=True, slots=True)
class Context:
    """The `topic` is what is being described. An aggregate is taken to be for each of it, unless it says "all"."""

    nouns: Mapping[t.Var, str] = field(default_factory=dict)  # of the variables in scope, outermost first
    topic: tuple[t.Var, ...] = ()
    several: bool = False  # whether the topic is in the plural
    introduced: Mapping[t.Var, Phrase] = field(default_factory=dict)  # "a state whose …", to stand for its variable

    def about(self, nouns: Mapping[t.Var, str], *, several: bool = False) -> Context:
        outer = {var: noun for var, noun in self.nouns.items() if var not in nouns}
        return Context(outer | dict(nouns), tuple(nouns), several)

    @property
    def keys(self) -> dict[t.Var, str]:
        return {var: self.nouns[var] for var in self.topic}

    def introducing(self, var: t.Var, phrase: Phrase) -> Context:
        return replace(self, introduced={var: phrase})

    def is_topic(self, term: t.Term) -> bool:
        return self.topic == (term,)

    def owns(self, term: t.Term) -> bool:
        """Whether a value is one of the topic's, so that it can follow "its" or "whose"."""
        match term:
            case t.Get(_, subject):
                return self.is_topic(subject) or self.owns(subject)
            case t.Call(_, args):
                return self.owns(next((arg for arg in args if not isinstance(arg, t.Const)), args[0]))
            case t.Aggregate():
                return not set(self.topic).isdisjoint(free_vars(term))
        return False

    def reference(self, var: t.Var) -> Phrase:
        if var in self.introduced:
            return self.introduced[var]
        if self.is_topic(var):
            return Phrase("them" if self.several else "it")
        noun = self.nouns[var]
        namesakes = [each for each, other in self.nouns.items() if other == noun and not self.is_topic(each)]
        if len(namesakes) == 1:
            return Phrase(f"that {noun}")
        place, ordinals = namesakes.index(var), wording("ordinals")
        return Phrase(f"the {ordinals[place]} {noun}" if place < len(ordinals) else f"{noun} {place + 1}")
