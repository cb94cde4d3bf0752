"""The numbers in docs/limits.md are the code's."""

import re
from pathlib import Path

from kbqa import cache, settings, unpacking
from kbqa.compile.size import MAX_SIZE
from kbqa.documents import finding
from kbqa.documents.formats import MAX_MEBIBYTES, pdf, records, word
from kbqa.language import asked, syntax
from kbqa.logic import parse
from kbqa.project import nodes
from kbqa.stores import opening, rdf_engine, rdf_sources, staging, workbook_limits

UNITS = {"": 1, " MiB": 2**20, " GiB": 2**30}
BYTES = {kind: mebibytes * 2**20 for kind, mebibytes in MAX_MEBIBYTES.items()}
ROWS = {  # by how each begins
    "A question": [asked.MAX_QUESTION_LENGTH, asked.MAX_QUESTION_TOKENS],
    "A multiple-choice": [asked.MAX_STEM_LENGTH, asked.MAX_OPTIONS],
    "A text for": [syntax.MAX_LENGTH],
    "A form": [parse.MAX_LENGTH, parse.MAX_DEPTH],
    "The query for": [MAX_SIZE],
    "The time of": [settings.TIMEOUT],
    "The rows of": [settings.ROWS],
    "Queries on graph": [rdf_engine.MAX_WORKERS],
    "Tables and graphs": [opening.MAX_FILES],
    "A tabular file": [opening.MAX_FILE_BYTES],
    "A loaded table": [staging.MAX_COLUMNS, staging.MAX_ROW_BYTES],
    "An RDF file": [unpacking.MAX_BYTES],
    "All the graphs": [rdf_sources.MAX_TRIPLES],
    "Documents at once": [finding.MAX_FILES],
    "A text, Markdown": [BYTES["plain"], BYTES["markdown"], BYTES["html"]],
    "A PDF": [BYTES["pdf"], pdf.MAX_PAGES],
    "A Word file": [BYTES["word"]],
    "Documents in JSON": [BYTES["records"], records.MAX_LINE],
    "A project file": [nodes.MAX_BYTES, nodes.MAX_DEPTH],
    "Gzipped RDF": [unpacking.MAX_BYTES],
    "A workbook": [workbook_limits.MAX_UNPACKED_BYTES, workbook_limits.MAX_CELLS],
    "A Word file, unpacked": [word.MAX_UNPACKED_BYTES, word.MAX_MARKUP_BYTES],
    "Any of those": [unpacking.MAX_RATIO, unpacking.ALWAYS_BYTES],
    "One entity": [unpacking.MAX_ENTITY_BYTES],
    "Parquet": [unpacking.MAX_PARQUET_BYTES, unpacking.MAX_PARQUET_CELLS],
    "JSON-LD": [unpacking.MAX_DEPTH],
    "RDF/XML": [unpacking.MAX_XML_DEPTH],
    "Each of": [cache.MAX_BYTES, cache.MAX_ENTRIES],
    "A source is digested": [cache._LARGE],
}


def test_each_limit_is_the_codes():
    rows = re.findall(r"^\| (.+) \| (.*\d.*) \|$", Path("docs/limits.md").read_text(encoding="utf-8"), re.MULTILINE)
    for (what, limit), (start, values) in zip(rows, ROWS.items(), strict=True):
        stated = re.findall(r"(\d[\d,]*)( [MG]iB)?", limit)
        assert what.startswith(start)
        assert [int(digits.replace(",", "")) * UNITS[unit] for digits, unit in stated] == values, what
