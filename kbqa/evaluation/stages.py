"""Find the stage at which a question was lost, and the evidence for that. `docs/testing.md` lists the stages."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from kbqa import sketch as s
from kbqa.answer import UNSURE, Answer
from kbqa.errors import FormError, LiftError, QueryError
from kbqa.evaluation.asking import Asker
from kbqa.evaluation.cases import Case
from kbqa.evaluation.forms import fits
from kbqa.evaluation.judging import factoid, has_rows
from kbqa.language.asked import as_question, cleaned
from kbqa.language.tokens import words
from kbqa.lifting import form_of_query
from kbqa.linking.links import LOOSE, Lattice
from kbqa.logic import terms as t
from kbqa.logic.show import show
from kbqa.logic.traverse import walk
from kbqa.logic.types import Scalar
from kbqa.parsing.learned.items import terms_in
from kbqa.schema.model import POSITION, Property, Schema
from kbqa.schema.storage import Joined
from kbqa.scoring.explain import runs
from kbqa.source import Source


class Loss(NamedTuple):
    stage: str
    evidence: str


def is_unsure(answer: Answer) -> bool:
    """Whether it was declined for want of confidence alone, so that a lower threshold would let it through."""
    return not answer.answered and UNSURE in (answer.reason or "")


def loss(case: Case, answer: Answer, rank: int | None, asker: Asker) -> Loss | None:
    """`rank` is that of the first right candidate, from 1. A question that passes has no loss."""
    if not case.answerable:
        given = f"it has no answer, and got one with confidence {answer.confidence:.2f}"
        return Loss("overconfidence", given) if answer.answered else None
    if rank == 1:
        return None if answer.answered else Loss("threshold" if is_unsure(answer) else "objection", answer.reason or "")
    if rank:
        right, best = answer.candidates[rank - 1].confidence, answer.candidates[0].confidence
        return Loss("ranking", f"candidate {rank} is right, with confidence {right:.2f} against {best:.2f}")
    if case.options:
        return Loss("ranking", "no candidate is the expected option")
    meant = _meant(case, asker.sources)
    runs_wrong = bool(meant and not _gives_answer(case, *meant))
    from_data = meant or any(each.query for each in answer.candidates[:1])
    if asker.index is not None and (case.texts or runs_wrong or not from_data):
        return _in_documents(case, asker)
    if runs_wrong:
        return Loss("execution", f"the expected {'form' if case.form else 'query'} itself gives other rows")
    if case.reading and not case.form and case.reading in (each.reading for each in answer.candidates[:1]):
        return Loss("execution", "the reading is the recorded one, and gives other rows")
    return _in_data(case, answer, meant, asker)


def _meant(case: Case, sources: Sequence[Source]) -> tuple[Source, t.Term] | None:
    if case.form:
        return next(fits(case.form.text, sources))
    for source in sources if case.query else ():
        with suppress(LiftError, FormError):
            return source, form_of_query(case.query or "", source)
    return None


def _gives_answer(case: Case, source: Source, form: t.Term) -> bool:
    try:
        return has_rows(case, source.run(form).rows)
    except (FormError, QueryError):
        return False


def _in_documents(case: Case, asker: Asker) -> Loss:
    from kbqa.text.question import analyse  # late, since questions about data need neither
    from kbqa.text.retrieval import Retriever

    assert asker.index is not None
    question = analyse(as_question(cleaned(case.question)), embeddings=asker.embeddings)
    passages = [*dict.fromkeys(each.passage.text for each in Retriever(asker.index).ranked(question))]
    sought = factoid(case)
    for at, text in enumerate(passages, 1):
        if sought.is_in(text) or any(re.search(each, text, re.IGNORECASE) for each in case.patterns):
            return Loss("extraction", f"passage {at} of those retrieved has the answer, and no candidate is it")
    return Loss("retrieval", f"no passage that was retrieved has the answer ({len(passages)} were)")


def _in_data(case: Case, answer: Answer, meant: tuple[Source, t.Term] | None, asker: Asker) -> Loss:
    """The expected form is better evidence than the words, of which an unlinked one may have been needless."""
    texts = [as_question(cleaned(each)) for each in (*case.history, case.question)]
    if meant:
        source, form = meant
        lattices = [source.link(text, asker.today) for text in texts]
        if unlinked := ", ".join(dict.fromkeys(_unlinked_terms(form, source, lattices))):
            return Loss("linking", f"no word is linked to {unlinked}")
        linked = "the values and properties of the expected form are linked"
    else:
        strange = min((_unlinked_words(source.link(texts[-1], asker.today)) for source in asker.sources), key=len)
        if strange:
            return Loss("linking", f"nothing is linked to {', '.join(strange)}")
        linked = "every word is linked"
    found = "no candidate is right" if answer.candidates else "no reading was found"
    return Loss("dialogue" if case.history else "parsing", f"{linked}, but {found}")


def _unlinked_words(lattice: Lattice) -> list[str]:
    linked = {at for link in lattice.links if link.terminal not in LOOSE and not link.guessed for at in link.span}
    spans = runs([at for at in lattice.content if at not in linked])
    return [f'"{lattice.quote(span.start, span.stop)}"' for span in spans]


def _unlinked_terms(form: t.Term, source: Source, lattices: Sequence[Lattice]) -> Iterator[str]:
    """Of those that a question must name. The elaborator supplies joins, keys, labels and the default date."""
    meanings = tuple(link.meaning for lattice in lattices for link in lattice.links if not link.guessed)
    if any(isinstance(each, s.Defined) for each in s.walk(meanings)):  # it stands for terms of its own
        return
    terms = {term.name for term in terms_in(meanings) if isinstance(term, Property)}
    values = {words(str(value)) for each in s.walk(meanings) if isinstance(each, s.Named) for value in each.values}
    for term in walk(_without_star(form, source.schema)):
        match term:
            case t.Get(Property() as prop) | t.Holds(Property() as prop) if prop.name not in (*terms, POSITION):
                if not (prop.identifier or prop.range is Scalar.DATE or _is_label(prop, source.schema)):
                    yield f"{prop.domain.name}.{prop.name}"
        yield from (f"the value {show(t.Const(each))}" for each in _stored_texts(term) if words(each) not in values)


def _without_star(form: t.Term, schema: Schema) -> t.Term:
    """`SELECT *` shows columns that no question names."""
    if not isinstance(form, t.Listing):
        return form
    shown = {each.body.symbol for each in form.columns if isinstance(each.body, t.Get)}
    classes = {prop.domain for prop in shown if isinstance(prop, Property)}
    columns = ({p for p in schema.properties_of(cls) if not isinstance(p.storage, Joined)} for cls in classes)
    return replace(form, columns=()) if any(own <= shown for own in columns) else form


def _is_label(prop: Property, schema: Schema) -> bool:
    label = schema.label(prop.domain)
    parts = label.storage.columns if label and isinstance(label.storage, Joined) else ()
    return prop is label or prop.storage in parts


def _stored_texts(term: t.Term) -> Iterator[str]:
    match term:
        case t.Name(label):
            yield label
        case (
            t.Holds(Property(range=Scalar.TEXT), _, t.Const(str(text)))
            | t.Compare("=" | "≠", t.Get(Property(range=Scalar.TEXT)), t.Const(str(text)))
            | t.Compare("=" | "≠", t.Const(str(text)), t.Get(Property(range=Scalar.TEXT)))
        ):
            yield text
