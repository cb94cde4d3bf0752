"""Put the things of the last question into the sketch of a follow-up that was parsed with a noun or a name for them."""

from dataclasses import replace
from itertools import count

from kbqa import sketch as s
from kbqa.dialogue import referents as r
from kbqa.dialogue.anaphors import Kind
from kbqa.dialogue.cues import Cue, Mode
from kbqa.dialogue.editor import Editor
from kbqa.dialogue.selecting import refine
from kbqa.dialogue.substitution import exchanged
from kbqa.dialogue.wording import listed


def for_name(e: Editor, sketch: s.Sketch, name: s.Named, of: s.Set) -> s.Sketch | None:
    """None if the name was taken for something else, or for all that is asked."""
    found = (node for node in s.walk(sketch) if isinstance(node, s.Named) and node.property is name.property)
    own = next((each for each in found if name.values[0] in each.values), None)
    if own is None or (
        isinstance(sketch, s.Question)
        and s.head(sketch.subject) == own
        and _asks_for_more(e.cue)
        and not sketch.measures
    ):
        return None
    return exchanged(sketch, own, of)


def for_noun(e: Editor, sketch: s.Sketch, things: s.Question) -> s.Sketch | None:
    """A question that only picks among the things shows of them what the last one did.

    None if the sketch asks for the things themselves, though the words do not, or counts one thing.
    """
    a, of = e.a, things.subject
    if isinstance(sketch, s.Whether):
        return replace(sketch, set=_grafted(e, s.Question(sketch.set), of).subject)
    if e.cue.kind is Kind.ELIDED and e.may_be_one(of) and sketch.measures == (s.Count(s.Things(s.class_of(of))),):
        return None
    adding = e.mode is Mode.ALSO and not e.cue.asks
    own = (
        r.are_alike(sketch.subject, of) and not isinstance(s.head(sketch.subject), s.Named) and _is_first(e, sketch, of)
    )
    if own and not (sketch.keys or sketch.measures):
        if _asks_for_more(e.cue):
            return None
        last = e.last if not e.cue.asks and r.listing(a, e.last) == things else things
        for edited, _ in refine(e, last, sketch.subject):
            return replace(edited, order=sketch.order or edited.order, distinct=sketch.distinct or edited.distinct)
    for edited, _ in refine(e, things, sketch.subject) if own and e.mode is Mode.INSTEAD else ():
        return replace(sketch, subject=edited.subject)
    question = _grafted(e, sketch, of)
    keyed = len(question.keys) == 1 and r.are_alike(question.keys[0], of)
    if keyed or (adding and own):
        kept = (
            each
            for each in things.measures
            if (adding or not s.is_aggregate(each)) and not (keyed and each == s.Label())
        )
        question = replace(question, measures=tuple(dict.fromkeys((*kept, *question.measures))))
    listed = own and not question.order and not any(map(s.is_aggregate, question.measures))
    return replace(question, order=things.order) if listed else question


def _asks_for_more(cue: Cue) -> bool:
    """Whether the pronoun cannot be the answer: "who bought them", "what did they buy", "their orders"."""
    wording, at = cue.wording, cue.anaphor.start if cue.anaphor else 0
    verbs = (wording.is_light_verb(each) or wording.linked(each, "RELATION") for each in range(cue.start, at))
    governed = any(verbs) or wording[at - 1] in listed("supports")
    return cue.kind is Kind.THEIR or (cue.kind is Kind.THEM and wording[at] not in listed("ones") and governed)


def _is_first(e: Editor, sketch: s.Question, of: s.Set) -> bool:
    """Whether the pronoun is the first of the nouns of its kind, unlike the "them" of "which states border them"."""
    cue = e.cue
    preceded = cue.anaphor and any(map(cue.wording.is_content, range(cue.start, cue.anaphor.start)))
    return not (preceded and _places(sketch, of)[1:])


def _places(sketch: s.Question, of: s.Set) -> list[s.Things | s.Values]:
    """The nouns for things of that kind. One that the question only implies counts if there is no other."""
    nouns = [node for node in s.walk(sketch) if isinstance(node, s.Things | s.Values) and r.are_alike(node, of)]
    said = [node for node in nouns if not (isinstance(node, s.Things) and node.implied)]
    return said or [node for node in nouns if node == s.head(sketch.subject)][:1]


def _grafted(e: Editor, sketch: s.Question, of: s.Set) -> s.Question:
    if r.is_everything(of):
        return sketch
    if not (places := _places(sketch, of)):
        return replace(sketch, subject=s.among(sketch.subject, s.Related(of)))
    place, turn = (places[0], 0) if _is_first(e, sketch, of) else (places[-1], places.count(places[-1]) - 1)
    turns = count()

    def graft(node: object) -> object:
        if node == place and next(turns) == turn:
            return s.where(place, s.Related(of)) if s.role_of(place) else of
        return s.where(node.set, *node.tests) if isinstance(node, s.Where) else node

    return s.rewrite(sketch, graft)
