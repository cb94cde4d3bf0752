"""`kbqa.open`, and the `KnowledgeBase` that it returns."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from types import TracebackType
from typing import Self

from kbqa.answer import Answer, Candidate
from kbqa.errors import FormError, KbqaError, OptionError, QuestionError
from kbqa.inquiry import Inquiry, Trial
from kbqa.language.tokens import tokenize
from kbqa.linking.links import LOOSE, Lattice
from kbqa.logic.parse import parse
from kbqa.parsing.accounts import Ledger
from kbqa.project.opening import open_sources
from kbqa.schema.model import Schema
from kbqa.scoring import explain, objections
from kbqa.scoring.features import Describer
from kbqa.scoring.rank import Ranked, rank
from kbqa.sketch import Sketch
from kbqa.source import Source
from kbqa.stores.opening import Openable

MAX_QUESTION_LENGTH = 1_000
MAX_QUESTION_TOKENS = 80
MAX_ROWS = 2**31 - 2  # the engines count rows in 32 bits, and one more is fetched
COMPONENTS = ("grammar", "learned", "embeddings")
SURE = 0.88  # the grammar is so sure of a reading that the network is not asked


def open(
    *sources: Openable,
    min_confidence: float = 0.7,
    today: date | str | None = None,
    timeout: float = 30.0,
    max_rows: int = 100_000,
    disable: Iterable[str] = (),
) -> "KnowledgeBase":
    """Open files, folders, project files or rdflib graphs for questions. They are only ever read.

    Args:
        min_confidence: Decline below this. A reading that leaves a word unexplained is declined regardless.
        today: The day that "last month" counts from; by default, the day of each question.
        timeout: Seconds for each query.
        max_rows: Longer results are cut, with a note.
        disable: Components to leave out: "grammar", "learned", "embeddings".
    """
    disabled = {disable} if isinstance(disable, str) else set(disable)
    if unknown := disabled.difference(COMPONENTS):
        raise OptionError(f"cannot disable {min(unknown)!r}: the components are {', '.join(COMPONENTS)}")
    if not 0 <= min_confidence <= 1:
        raise OptionError(f"`min_confidence` must be between 0 and 1, not {min_confidence}")
    if not (timeout > 0 and max_rows > 0):
        raise OptionError("`timeout` and `max_rows` must be positive")
    try:
        day = date.fromisoformat(today) if isinstance(today, str) else today
    except ValueError:
        raise OptionError(f"`today` must be a date such as 2024-05-31, not {today!r}") from None
    embeddings, cap = "embeddings" not in disabled, min(max_rows, MAX_ROWS)
    opened = [Source(store, embeddings=embeddings, timeout=timeout, max_rows=cap) for store in open_sources(sources)]
    return KnowledgeBase(opened, min_confidence, day, disabled)


class KnowledgeBase:
    """Some open sources. Make one with `kbqa.open`. It may be shared between threads."""

    def __init__(
        self, sources: Sequence[Source], min_confidence: float, today: date | None, disabled: set[str]
    ) -> None:
        self._sources, self._min_confidence, self._today, self._disabled = sources, min_confidence, today, disabled
        self._closed = False

    @property
    def schemas(self) -> list[Schema]:
        """What kbqa made of the data: as a rule, one schema for all the tables and one for all the RDF."""
        return [source.schema for source in self._sources]

    def ask(self, question: str) -> Answer:
        """Answer a question in English, or decline and say why."""
        self._require_open()
        text = _clean(question)
        lattices = {source: source.linker.link(text, self._today or date.today()) for source in self._sources}
        ranked = self._ranked(Inquiry({source: Ledger(lattice) for source, lattice in lattices.items()}))
        candidates = [_candidate(*each, best=not at) for at, each in enumerate(ranked)]
        refusal = objections.to_question(list(lattices.values()))
        if not ranked:
            return Answer(answered=False, reason=refusal or _doubt(lattices, None) or _no_reading(lattices))
        reading, best = ranked[0].trial.reading, candidates[0]
        sure = not reading.parse.unexplained and best.confidence >= self._min_confidence
        objection = (
            _doubt({reading.source: reading.lattice}, reading.parse.sketch, understood=sure) or reading.objection
        )
        if refusal:
            reason = f"{refusal}; the nearest that it can give is {best.reading}"
        elif objection and (objection != reading.objection or not reading.parse.unexplained):
            reason = objection
        elif reading.parse.unexplained:
            reason = _unknown(reading.source, reading.lattice, reading.parse.unexplained)
        elif best.confidence < self._min_confidence:
            reason = f"not sure enough ({best.confidence:.2f}) of the best reading: {best.reading}"
        else:
            return Answer(**vars(best), answered=True, candidates=candidates)
        if refusal or objection:
            candidates = [replace(candidate, confidence=0.0) for candidate in candidates]
        return Answer(answered=False, reason=reason, confidence=candidates[0].confidence, candidates=candidates)

    def query(self, form: str) -> Answer:
        """Run a logical form or a relation template, on the first source whose schema it fits."""
        self._require_open()
        raw, errors = parse(form), []
        for source in self._sources:
            try:
                result = source.run(source.resolve(raw))
            except FormError as error:
                errors.append(error)
            else:
                candidate = result.candidate(confidence=1.0)
                return Answer(**vars(candidate), answered=True, candidates=[candidate])
        raise FormError("; ".join(dict.fromkeys(map(str, errors))))

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            for source in self._sources:
                source.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.close()

    def _require_open(self) -> None:
        if self._closed:
            raise KbqaError("the knowledge base is closed")

    def _ranked(self, inquiry: Inquiry) -> list[Ranked]:
        describer = Describer(inquiry)
        if "grammar" not in self._disabled:
            inquiry.ask_grammar()
        ranked = rank(describer)
        if "learned" in self._disabled or (ranked and ranked[0].confidence >= SURE):
            return ranked
        inquiry.ask_network()
        return rank(describer)


def _clean(question: str) -> str:
    if len(question) > MAX_QUESTION_LENGTH:
        raise QuestionError(f"the question is longer than {MAX_QUESTION_LENGTH:,} characters")
    text = " ".join(unicodedata.normalize("NFC", question.encode(errors="replace").decode()).split())
    tokens = tokenize(text)
    if all(token.is_symbol for token in tokens):
        raise QuestionError("the question is empty")
    if len(tokens) > MAX_QUESTION_TOKENS:
        raise QuestionError(f"the question has more than {MAX_QUESTION_TOKENS} words")
    return text


def _candidate(trial: Trial, confidence: float, *, best: bool) -> Candidate:
    reading, result = trial.reading, trial.result
    notes = [*reading.notes(), *(reading.source.namesakes(reading) if best else ())]
    return result.candidate(confidence, explain.evidence(reading.lattice, reading.parse.links), notes)


def _doubt(lattices: Mapping[Source, Lattice], sketch: Sketch | None, *, understood: bool = False) -> str | None:
    doubts = (
        objections.doubt(lattice, source.schema, sketch, understood=understood) for source, lattice in lattices.items()
    )
    return next(filter(None, doubts), None)


def _no_reading(lattices: Mapping[Source, Lattice]) -> str:
    def unknown(lattice: Lattice) -> list[int]:
        linked = {at for link in lattice.links if link.terminal not in LOOSE and not link.guessed for at in link.span}
        return [at for at in lattice.content if at not in linked]

    source, lattice = min(lattices.items(), key=lambda item: len(unknown(item[1])))
    if positions := unknown(lattice):
        return _unknown(source, lattice, positions)
    return "found no reading of the question that fits the data"


def _unknown(source: Source, lattice: Lattice, positions: Sequence[int]) -> str:
    spans = explain.runs(positions)
    quoted = ", ".join(f'"{lattice.quote(span.start, span.stop)}"' for span in spans)
    strange = [
        span
        for span in spans
        if not any(link.span == span and link.terminal not in LOOSE and link.cost <= 1 for link in lattice.links)
    ]
    if not strange:
        return f"could not fit {quoted} into a reading of the question"
    nearest = explain.name_of(source.linker.nearest(lattice.tokens, strange[0]))
    return f"could not relate {quoted} to the data" + (f"; the nearest that it has is {nearest}" if nearest else "")
