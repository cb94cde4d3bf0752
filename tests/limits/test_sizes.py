"""Small files that would take all the memory or the stack, and other input past a limit."""

import gzip
import io
import struct
import zipfile
import zlib
from functools import partial

import docx
import numpy as np
import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from kbqa.errors import SourceError
from kbqa.stores import rdf_sources

MEBIBYTE = 2**20
RDF = '<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns="http://e/">{}</r:RDF>'
LAUGHS = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
ODS = """<office:document-content xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
xmlns:table="urn:oasis:names:tc:opendocument:xmlns:table:1.0"
xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0"
><office:body><office:spreadsheet><table:table table:name="t">{}</table:table></office:spreadsheet></office:body>
</office:document-content>"""
SHEET = (
    '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>{}</sheetData></worksheet>'
)


def zipped(parts, like=None):
    """A part that is a number is so many mebibytes of spaces. `like` is a document that gives the other parts."""
    if like:
        like.save(saved := io.BytesIO())
        with zipfile.ZipFile(saved) as archive:
            parts = {name: archive.read(name).decode("latin-1") for name in archive.namelist()} | parts
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, b" " * MEBIBYTE * part if isinstance(part, int) else part.encode("latin-1"))
    return packed.getvalue()


def xlsx(sheet):
    return zipped({"xl/worksheets/sheet1.xml": sheet}, openpyxl.Workbook())


def ods(content):
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<manifest/>", "content.xml": content})


def ods_row(rows=1, columns=1, text="x"):
    value = f'office:value-type="string"><text:p>{text}</text:p></table:table-cell>' if text else "/>"
    cell = f'<table:table-cell table:number-columns-repeated="{columns}" {value}'
    return f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'


def pdf(times):
    stream = b"q Q " * (MEBIBYTE * 20)
    for _ in range(times):
        stream = zlib.compress(stream)
    heading = b"<</Length %d/Filter[%s]>>" % (len(stream), b"/FlateDecode" * times)
    parts = [b"<</Type/Catalog/Pages 2 0 R>>", b"<</Type/Pages/Kids[3 0 R]/Count 1>>"]
    parts += [b"<</Type/Page/Parent 2 0 R/Contents 4 0 R>>", heading + b"stream\n" + stream + b"\nendstream"]
    objects = b"".join(b"%d 0 obj%s endobj\n" % each for each in enumerate(parts, 1))
    return b"%PDF-1.4\n" + objects + b"trailer<</Root 1 0 R>>"


def parquet(rows, text):
    """One group of rows that all have the same text, named many times over in the footer."""
    column = pa.DictionaryArray.from_arrays(np.zeros(min(rows, 10**6), "int8"), [text])
    pq.write_table(
        pa.table({"text": column}), file := io.BytesIO(), store_schema=False, dictionary_pagesize_limit=2**22
    )
    content, footer = file.getvalue(), pq.read_metadata(file)
    for _ in range(rows // 10**6):
        footer.append_row_groups(pq.read_metadata(file))
    footer.write_metadata_file(longer := io.BytesIO())
    return content[: -8 - int.from_bytes(content[-8:-4], "little")] + longer.getvalue()[4:]


def entities(declared, used):
    return f"<!DOCTYPE r [{declared}]>" + RDF.format(f"<C><p>{used}</p></C>")


UNPACKED = "too large once unpacked"
FILES = {
    "spaces.ttl.gz": (lambda: gzip.compress(b" " * 16 * MEBIBYTE) * 200, UNPACKED),
    "spaces.xlsx": (partial(xlsx, 80), UNPACKED),
    "understated.xlsx": (lambda: xlsx(80).replace(struct.pack("<I", 80 * MEBIBYTE), struct.pack("<I", 9)), UNPACKED),
    "corners.xlsx": (
        partial(xlsx, SHEET.format("".join(f'<row><c r="{at}"><v>1</v></c></row>' for at in ("A1", "ALL90000")))),
        "cells",
    ),
    "spaces.ods": (partial(ods, 80), UNPACKED),
    "repeats.ods": (partial(ods, ODS.format(ods_row(90_000, 1_000))), "cells"),
    "corners.ods": (partial(ods, ODS.format(ods_row(1, 1_000) + ods_row(90_000, text="") + ods_row())), "cells"),
    "long.ods": (partial(ods, ODS.format(ods_row(1_000, 1_000, "x" * 10_000))), UNPACKED),
    "spaces.docx": (lambda: zipped({"word/document.xml": 80}, docx.Document()), UNPACKED),
    "many.parquet": (partial(parquet, 600_000_000, "x"), "cells"),
    "long.parquet": (partial(parquet, 900_000, "x" * 20_000), UNPACKED),
    "once.pdf": (partial(pdf, 1), UNPACKED),
    "twice.pdf": (partial(pdf, 2), UNPACKED),
    "used.rdf": (partial(entities, LAUGHS, "&e12;"), "XML entity"),
    "unused.rdf": (partial(entities, LAUGHS, "x"), "XML entity"),
    "often.rdf": (partial(entities, f'<!ENTITY e "{"x" * 60_000}">', "&e;" * 50_000), UNPACKED),
    "deep.rdf": (lambda: RDF.format("<C><p>" * 30_000 + "</p></C>" * 30_000), "nested more than"),
    "deep.jsonld": (lambda: '{"http://e/p":' * 50_000 + "1" + "}" * 50_000, "nested more than"),
    "deep.ttl": (lambda: "<a> <p> " + "<<( <a> <p> " * 50_000 + "1" + " )>>" * 50_000 + ".", "nested more than"),
    "deep.json": (lambda: '[{"a":' * 50_000 + "1" + "}]" * 50_000, "nested"),
    "deep.jsonl": (lambda: '{"text":' + "[" * 50_000 + "]" * 50_000 + "}", "nested"),
    "deep.html": (lambda: "<div>" * 500_000 + "x", "nested more than"),
}

OPEN_EACH = 'report({path.rpartition("/")[2]: str(outcome(kbqa.open, path)) for path in sys.argv[1:]})'


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory, capped):
    folder = tmp_path_factory.mktemp("sizes")
    for name, (make, _) in FILES.items():
        (folder / name).write_bytes(content if isinstance(content := make(), bytes) else content.encode())
    return capped(OPEN_EACH, *folder.iterdir())


@pytest.mark.parametrize("name", FILES)
def test_a_file_past_a_limit_is_refused_in_one_line(outcomes, name):
    assert outcomes[name].startswith("SourceError: cannot read") and "\n" not in outcomes[name]
    assert name in outcomes[name] and FILES[name][1] in outcomes[name]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.rdf", entities('<!ENTITY a "http://e/"><!ENTITY b "&a;b">', "&b;")),
        ("a.jsonld", '{"http://e/p": "' + '[{\\"' * 500 + '"}'),
        ("a.ttl", "<a> <p> <<( <b> <p> <<( <c> <p> 1 )>> )>>, 2 ."),
        ("a.ods", ods(ODS.format(ods_row(2) + ods_row(1_000_000, 1_000, text="")))),
        ("a.xlsx", xlsx(SHEET.format('<row><c r="A1"><v>1</v></c><c r="A2"><v>2</v></c><c r="XFD99999"/></row>'))),
    ],
    ids=lambda each: each if len(each) < 9 else "",
)
def test_what_only_looks_so_is_read(tmp_path, load, name, content):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    assert load(tmp_path / name).schema.members


def test_so_many_triples_and_no_more(write, load, monkeypatch):
    monkeypatch.setattr(rdf_sources, "MAX_TRIPLES", 3)
    load(write("a.ttl", "<a> <p> 1, 2, 3 ."))
    with pytest.raises(SourceError, match=r"b\.ttl takes the graph past the limit of 3 triples"):
        load(write("a.ttl", "<a> <p> 1, 2, 3 ."), write("b.ttl", "<a> <p> 4 ."))


def test_questions_forms_and_results(capped):
    script = """
        kb = kbqa.open("fixtures/geography.sqlite", max_rows=50, disable=["embeddings"])
        questions = "x" * 50_000_000, "state " * 81
        forms = "x" * 50_000_000, "¬" * 20_000 + "true", "count(" * 5_000 + "x" + ")" * 5_000
        every = kb.query("λa.λb.λc.λd.state(a) ∧ state(b) ∧ state(c) ∧ state(d)")
        refused = [outcome(kb.ask, each) for each in questions] + [outcome(kb.query, each) for each in forms]
        report([refused, len(every.rows), every.notes])
    """
    refused, rows, notes = capped(script)
    assert refused == [
        "QuestionError: the question is longer than 1,000 characters",
        "QuestionError: the question has more than 80 words",
        "FormError: the form is longer than 50,000 characters",
        *["FormError: the form is nested more than 64 deep"] * 2,
    ]
    assert rows == 50 and "only the first 50 rows" in notes[-1]
