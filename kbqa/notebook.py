"""An answer in a notebook. Styles are inline and colours relative, so it suits any theme and needs no script."""

import reprlib
from collections.abc import Iterable, Iterator
from html import escape

from kbqa.answer import Answer, Candidate
from kbqa.display import is_numeric, printable, shortened, value_text
from kbqa.svg import svg_of

MAX_ROWS, MAX_COLUMNS, MAX_CELL = 20, 30, 300  # what is shown; the cell in characters
MAX_OTHERS = 3
SUMMARY_ROWS, SUMMARY_LENGTH = 3, 160

_RULE = "1px solid rgba(128,128,128,.3)"
_FAINT = "opacity:.7"
_UNTYPESET = "tex2jax_ignore mathjax_ignore"  # or Jupyter takes "$5 to $10" for a formula


def summary(candidate: Candidate) -> str:
    if isinstance(candidate, Answer) and not candidate.answered:
        return f"<Answer declined: {shortened(printable(candidate.reason or ''), SUMMARY_LENGTH)}>"
    rows = shortened(", ".join(map(reprlib.repr, candidate.rows[:SUMMARY_ROWS])), SUMMARY_LENGTH)
    more = f", … {len(candidate.rows):,} rows" if len(candidate.rows) > SUMMARY_ROWS else ""
    return f"<{type(candidate).__name__} [{rows}{more}], confidence {candidate.confidence:.2f}>"


def html_of(candidate: Candidate) -> str:
    question = candidate.question if isinstance(candidate, Answer) else ""
    title = _block(_text(question), "font-weight:600") if question else ""
    parts = _declined(candidate) if isinstance(candidate, Answer) and not candidate.answered else _answered(candidate)
    style = "display:grid;gap:8px;justify-items:start;font:14px/1.4 system-ui,sans-serif;margin:4px 0"
    return f'<div class="kbqa {_UNTYPESET}" style="{style}">{title}{"".join(parts)}</div>'


def _answered(candidate: Candidate) -> Iterator[str]:
    match candidate.rows:
        case []:
            yield _block("None", "font-size:20px") + _block("No rows match.", _FAINT)
        case [(value,)]:
            yield _block(_cell(value), f"font-size:{28 if len(value_text(value)) <= 40 else 16}px")
        case _:
            drawing = svg_of(chart) if (chart := candidate.chart) and chart.kind != "number" else ""
            yield _block(
                _table(candidate) + drawing,
                "display:flex;flex-wrap:wrap;gap:12px 32px;align-items:start;max-width:100%",
            )
    if candidate.reading:
        yield _block(f"Read as: {_text(candidate.reading)} (confidence {candidate.confidence:.2f})", _FAINT)
    yield from (_block(f"Note: {_text(note)}", _FAINT) for note in candidate.notes)
    for each in (each for each in candidate.citations if each.row < MAX_ROWS):
        before, found, after = (
            each.sentence[: each.start],
            each.sentence[each.start : each.end],
            each.sentence[each.end :],
        )
        quoted = f"{_text(before)}<mark>{_text(found)}</mark>{_text(after)}"
        yield _block(quoted + _block(_text(each.place), _FAINT), f"border-left:{_RULE};padding-left:10px")
    if candidate.query:
        lines = [*candidate.query.split("\n"), "", candidate.logical_form or ""]
        code = f'<pre style="white-space:pre-wrap;font-size:12px;margin:4px 0">{"<br>".join(map(_text, lines))}</pre>'
        yield f'<details><summary style="cursor:pointer;{_FAINT}">Query and logical form</summary>{code}</details>'


def _declined(answer: Answer) -> Iterator[str]:
    yield _block(f"<b>Declined:</b> {_text(answer.reason or '')}", "border-left:3px solid #d9822b;padding:4px 10px")
    for at, each in enumerate(answer.candidates[:MAX_OTHERS]):
        if each.reading:
            yield _block(f"<code>.candidates[{at}]</code> {_text(each.reading)} ({each.confidence:.2f})", _FAINT)


def _table(candidate: Candidate) -> str:
    rows, columns = candidate.rows[:MAX_ROWS], candidate.columns[:MAX_COLUMNS]
    sides = ["right" if is_numeric(row[at] for row in rows) else "left" for at in range(len(columns))]

    def line(tag: str, cells: Iterable[object]) -> str:
        style = f"padding:3px 10px;border-bottom:{_RULE};font-variant-numeric:tabular-nums"
        written = (
            f'<{tag} style="text-align:{side};{style}">{"" if cell is None else _cell(cell)}</{tag}>'
            for cell, side in zip(cells, sides, strict=False)
        )
        return f"<tr>{''.join(written)}</tr>"

    cuts = [
        f"{len(shown)} of {len(whole):,} {noun}"
        for shown, whole, noun in ((rows, candidate.rows, "rows"), (columns, candidate.columns, "columns"))
        if len(shown) < len(whole)
    ]
    body = f"<thead>{line('th', columns)}</thead><tbody>{''.join(line('td', row) for row in rows)}</tbody>"
    table = f'<table style="border-collapse:collapse;color:inherit;font-size:13px;margin:0">{body}</table>'
    remark = _block(f"Showing {' and '.join(cuts)}.", f"padding:4px 10px;font-size:12px;{_FAINT}") if cuts else ""
    return _block(table + remark, "max-width:100%;overflow-x:auto")


def _block(html: str, style: str) -> str:
    return f'<div style="{style}">{html}</div>'


def _cell(value: object) -> str:
    return escape(shortened(value_text(value), MAX_CELL))


def _text(text: str) -> str:
    return escape(printable(text))
