"""The work on one source that the steps of learning would otherwise repeat."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date

from numpy import format_float_positional

from kbqa.compile import compile_form
from kbqa.errors import FormError, QueryError
from kbqa.inquiry import Inquiry, Trial
from kbqa.linking.links import Lattice
from kbqa.logic import terms as t
from kbqa.matching import gives
from kbqa.parsing.accounts import Ledger
from kbqa.source import Source
from kbqa.stores.store import Row
from kbqa.teaching.lessons import Lesson

PATIENCE = 3.0  # seconds for a form that is only a guess
FEW_ROWS, REPEATS = 1_000, 30  # a guess with more rows than this, and than so many for each wanted one, is wrong
SMALL = 25  # counts up to this are often equal by chance


@dataclass(eq=False)
class Bench:
    source: Source
    today: date
    _lattices: dict[Lesson, Lattice] = field(default_factory=dict)
    _rows: dict[tuple[t.Term, int], list[Row] | None] = field(default_factory=dict)

    def lattice(self, lesson: Lesson) -> Lattice:
        """Without the words that were taught."""
        if lesson not in self._lattices:
            self._lattices[lesson] = self.source.link(lesson.text, lesson.day or self.today, taught=False)
        return self._lattices[lesson]

    def rows(self, form: t.Term, limit: int = FEW_ROWS) -> list[Row] | None:
        """None if it cannot be run, or has so many."""
        if (form, limit) not in self._rows:
            try:
                query = compile_form(form, self.source.schema, self.source.store.dialect)
                rows = self.source.store.run(query, timeout=PATIENCE, limit=limit)
                self._rows[form, limit] = list(dict.fromkeys(rows)) if len(rows) < limit else None
            except (FormError, QueryError):
                self._rows[form, limit] = None
        return self._rows[form, limit]

    def gives(self, form: t.Term, wanted: Sequence[Row]) -> bool:
        rows = self.rows(form, max(FEW_ROWS, REPEATS * len(wanted)))
        return rows is not None and is_answer(rows, wanted)

    def trials(self, lattice: Lattice, *, network: bool) -> list[Trial]:
        """The parsers' readings that account for every word: the grammar's, best first, and then the network's."""
        inquiry = Inquiry({self.source: Ledger(lattice)})
        with suppress(QueryError):
            inquiry.ask_grammar()
            if network and lattice.language.learned:
                inquiry.ask_network()
        return [each for each in inquiry.trials if not each.reading.parse.unexplained]


def is_answer(rows: Sequence[Row], wanted: Sequence[Row]) -> bool:
    """As a person would copy it down: a fraction may be rounded."""
    if len(wanted) > 1 and len(rows) < len(wanted) / REPEATS:
        return False
    decimals = (
        format_float_positional(cell).partition(".")[2] for row in wanted for cell in row if type(cell) is float
    )
    places = max(map(len, decimals), default=0)
    rounded = [tuple(round(cell, places) if type(cell) is float else cell for cell in row) for row in rows]
    return gives(wanted, rows) or (places > 0 and gives(wanted, rounded))


def is_telling(answer: Sequence[Row]) -> bool:
    """Whether a wrong form is unlikely to give it: it is not none, yes, no, one name or a small count."""
    cells = {cell for row in answer for cell in row}
    return len(cells) > 1 or any(isinstance(cell, int | float) and cell not in range(SMALL) for cell in cells)
