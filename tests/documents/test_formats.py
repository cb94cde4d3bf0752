import json
import zipfile
from pathlib import Path

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from kbqa.documents import Documents, formats
from kbqa.documents.formats import pdf, word
from kbqa.errors import SourceError


def make_pdf(name, *pages, trailer=""):
    objects = ["<</Type/Catalog/Pages 2 0 R>>", "", "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"]
    for lines in pages:
        stream = "BT /F 10 Tf 12 TL 50 750 Td " + " ".join(f"({line}) Tj T*" for line in lines) + " ET"
        objects.append(f"<</Length {len(stream)}>>stream\n{stream}\nendstream")
        resources = "/MediaBox[0 0 600 800]/Resources<</Font<</F 3 0 R>>>>"
        objects.append(f"<</Type/Page/Parent 2 0 R{resources}/Contents {len(objects)} 0 R>>")
    kids = " ".join(f"{5 + 2 * at} 0 R" for at in range(len(pages)))
    objects[1] = f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"
    body, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, each in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{each}\nendobj\n"
    end = f"trailer<</Size {len(objects) + 1}/Root 1 0 R{trailer}>>\nstartxref\n{len(body)}\n%%EOF"
    Path(name).write_bytes((body + table + end).encode())
    return name


@pytest.fixture
def read(index):
    return lambda source: [(each.title, each.text, each.place) for each in index(source).passages()]


def where(passage, words):
    return passage.locate(passage.text.index(words))


def test_plain_text_is_unwrapped_and_keeps_its_lines(write, index):
    write(
        "notes/mill_history.txt",
        "\nThe mill was built beside the river in the spring of 1821 by\nAnna Roe, a well-\nknown cafe\u0301   owner.\n"
        "\nOwner: Bo Li\nStaff: 12\n\nIt makes:\n- flour\n- bran for\n  horses\n",
    )
    [passage] = index("notes").passages()
    assert passage.text == (
        "The mill was built beside the river in the spring of 1821 by Anna Roe, a well-known café owner. "
        "Owner: Bo Li. Staff: 12. It makes: flour. bran for horses."
    )
    assert (passage.title, passage.place) == ("mill history", "line 2")
    places = [where(passage, words) for words in ("The", " Anna", "Anna", "known", "horses")]
    assert places == [f"{Path('notes/mill_history.txt')}, line {line}" for line in (2, 2, 3, 4, 12)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_as_windows_saves_it(read, encoding):
    Path("a.TXT").write_bytes("Zoë’s café opened in Orléans.\r\n\r\nIt closed.\r\n".encode(encoding))
    assert read("a.TXT") == [("a", "Zoë’s café opened in Orléans. It closed.", "line 1")]


def test_what_cannot_be_seen_is_dropped(write, read):
    text = "The \x1b[1;32mmill\x1b[0m\0 grinds \ufb02our for the val\xadley, as it has done for two hundred years."
    assert read(write("a.md", text))[0][1].startswith("The mill grinds flour for the valley, as")


def test_short_paragraphs_merge_and_long_ones_split_between_sentences(write, index):
    sentence = "One two three four five six seven eight nine ten."
    write("a.txt", "\n\n".join([" ".join([sentence] * 5)] * 3 + ["\n".join([sentence] * 30)]))
    passages = [*index("a.txt").passages()]
    assert [(len(each.text.split()), each.place) for each in passages] == [
        (100, "line 1"),
        (50, "line 5"),
        (150, "line 7"),
        (150, "line 22"),
    ]
    assert passages[-1].locate(len(passages[-1].text) - 1) == "a.txt, line 36"


@pytest.mark.parametrize(
    "text", ["word " * 2_000, "北京是首都。" * 500, "x" * 20_000], ids=["words", "Chinese", "blob"]
)
def test_no_passage_is_endless(write, index, text):
    passages = [each.text for each in index(write("a.txt", text)).passages()]
    assert len(passages) > 4
    assert "".join(passages).replace(" ", "") == text.replace(" ", "")


def test_markdown(write, index):
    write(
        "a.md",
        "---\ntitle: 'The Mill'\n---\n- [Staff](#staff)\n\n## History\n\nBuilt by **Anna** ~~Poe~~\n"
        "[Roe](http://example.com) &amp; sons.![a photo](a.png)\n\n<script>track()</script>\n\n"
        "## Staff\n\n| Name | Born |\n| - | - |\n| Bo | 1980 |\n| Cy | |\n\n"
        "- [x] millers\n- `cooks`\n\n## Shut on Mondays\n",
    )
    history, staff, bare = index("a.md").passages()
    assert (history.title, history.text) == ("The Mill - History", "Built by Anna Roe & sons.")
    assert (staff.title, staff.text) == ("The Mill - Staff", "Name: Bo; Born: 1980. Name: Cy. millers. cooks.")
    assert [where(history, "Roe"), where(staff, "Cy")] == ["a.md, line 9", "a.md, line 18"]
    assert bare.text == "Shut on Mondays"


def test_only_a_heading_above_all_others_is_the_title(write, read):
    assert [title for title, *_ in read(write("a.md", "# Mill\nOld.\n## Staff\nFew."))] == ["Mill", "Mill - Staff"]
    assert [title for title, *_ in read(write("b.md", "# Mill\nOld.\n# Farm\nNew."))] == ["b - Mill", "b - Farm"]


def test_html(write, read):
    page = """<title>The Mill</title><style>p {}</style><nav><a href=/>Home</a><script>x()</script></nav>
        <h2>History <i>in brief</i></h2><div>Built by <b>An</b>na<br>Roe&nbsp;in
        1821.<sup><a href="#n1">[1]</a></sup><!-- draft --><p hidden>Secret</div>
        <ul><li>flour<ul><li>rye</ul><li>bran</ul><h2>Staff</h2>
        <table><tr><th>Name<th>Job<tr><td>Bo<td rowspan=2>miller<tr><td>Cy</table>
        <table><tr><th>Founded<td>1821<tr><th>Owner<td>Bo</table><footer>Cookies</footer>"""
    assert read(write("a.html", page)) == [
        ("The Mill - History in brief", "Built by Anna Roe in 1821. flour. rye. bran.", "paragraph 2"),
        ("The Mill - Staff", "Name: Bo; Job: miller. Name: Cy; Job: miller. Founded: 1821. Owner: Bo.", "paragraph 7"),
    ]


def test_html_that_is_deep_laid_out_in_a_table_or_in_a_declared_encoding(read):
    page = "<meta charset=koi8-r><table><td>x<td><h1>Mill</h1>" + "<span>" * 3_000 + "Мельница"
    Path("a.htm").write_bytes(page.encode("koi8-r"))
    assert read("a.htm")[-1][:2] == ("a - Mill", "Мельница")


def test_a_table_of_data_within_one_for_layout(write, read):
    page = "<table><td><table><tr><th>Name<th>Job<tr><td>Bo<td>miller</table></table>"
    assert read(write("a.html", page))[0][1] == "Name: Bo; Job: miller."


def test_pdf(index):
    pages = [
        [
            "The well-known mill was built beside the river by a local manu-",
            "facturer, whose daughter, just as famous and res-",
        ],
        ["pected, in the valley as he had ever been, sold it in the year 1850."],
        ["Staff", "Bo works there."],
    ]
    numbered = (["Mill report", *lines, f"Page {number} of 9"] for number, lines in enumerate(pages, 7))
    [passage] = index(make_pdf("a.pdf", *numbered, trailer="/Info<</Title(The Mill)>>")).passages()
    assert passage.text == (
        "Mill report. The well-known mill was built beside the river by a local manufacturer, whose daughter, just as "
        "famous and respected, in the valley as he had ever been, sold it in the year 1850. Staff. Bo works there."
    )
    assert [where(passage, "daughter"), where(passage, "1850")] == ["a.pdf, page 1", "a.pdf, page 2"]


def test_a_pdf_keeps_the_hyphens_of_compounds(read):
    lines = ["A well-known miller ground the corn of the valley for a well-", "known baker, who was Anglo-", "Irish."]
    [(_, text, _)] = read(make_pdf("a.pdf", lines))
    assert text.endswith("a well-known baker, who was Anglo-Irish.")


def test_docx(read):
    document = docx.Document()
    document.add_heading("The Mill", 0)
    document.add_heading("History", 1)
    changes = "<w:del><w:r><w:delText>1812</w:delText></w:r></w:del><w:ins><w:r><w:t>1821.</w:t></w:r></w:ins>"
    document.add_paragraph("Built\tin ")._p.extend(parse_xml(f"<w:p {nsdecls('w')}>{changes}</w:p>"))
    document.add_paragraph("flour", style="List Bullet")
    document.add_heading("Staff", 1)
    table = document.add_table(3, 2)
    for at, text in enumerate(["Name", "Job", "Bo", "miller", "Cy"]):
        table.cell(*divmod(at, 2)).text = text
    table.cell(1, 1).merge(table.cell(2, 1))
    document.save("a.docx")
    assert read("a.docx") == [
        ("The Mill - History", "Built in 1821. flour.", "paragraph 3"),
        ("The Mill - Staff", "Name: Bo; Job: miller. Name: Cy; Job: miller.", "paragraph 6"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_records_stay_apart(read, encoding):
    records = [{"id": 0, "title": "Mill", "text": "Old\nand \ud800tall"}, {"text": None}, {"text": "New."}]
    Path("a.jsonl").write_text("\n\n".join(map(json.dumps, records)), encoding=encoding)
    assert read("a.jsonl") == [("Mill", "Old and tall", "record 0"), ("", "New.", "line 5")]


def test_unreadable_files_are_named_with_the_cause_each_time(write, index):
    write("good.txt", "Fine.")
    make_pdf("scan.pdf", [])
    make_pdf("locked.pdf", ["x"], trailer=f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({'o' * 32})/U({'u' * 32})>>")
    Path("locked.docx").write_bytes(b"\xd0\xcf\x11\xe0" + bytes(500))
    Path("binary.txt").write_bytes(bytes(range(256)) * 4)
    Path("gone.md").symlink_to("nowhere")
    with zipfile.ZipFile("zip.docx", "w") as archive:
        archive.writestr("a.txt", "a")
    for name, text in {"cut.pdf": "%PDF-1.4", "cut.docx": "PK", "empty.md": "", "blank.html": "<p> "}.items():
        write(name, text)
    causes = {"binary.txt": "not text", "blank.html": "no text", "cut.docx": "damaged", "cut.pdf": "damaged"}
    causes |= {"empty.md": "empty", "gone.md": "No such file", "locked.docx": "encrypted", "locked.pdf": "encrypted"}
    causes |= {"scan.pdf": "no text, and may be a scan", "zip.docx": "damaged"}
    for _ in range(2):
        with pytest.warns(UserWarning) as warned:
            found = index(".")
        assert len(found) == 1
        assert [str(each.message) for each in warned] == found.skipped
        for line, (name, cause) in zip(found.skipped, causes.items(), strict=True):
            assert cause in line.removeprefix(f"cannot read {name}: ") != line


def test_records_that_fail_midway_give_nothing(write, index):
    with pytest.raises(SourceError, match=r"a\.jsonl: line 2 is not valid JSON"):
        index(Documents(write("a.jsonl", '{"text": "Fine."}\n{"text": ')))


def test_limits(write, index, monkeypatch):
    monkeypatch.setitem(formats.MAX_MEBIBYTES, "plain", 0)
    monkeypatch.setattr(word, "MAX_MARKUP_BYTES", 1_000)
    monkeypatch.setattr(pdf, "MAX_PAGES", 1)
    docx.Document().save("a.docx")
    with pytest.raises(SourceError, match=r"too large: the limit.*\n.*once unpacked.*\n.*2 pages, and the limit is 1"):
        index(write("a.txt", "Long."), "a.docx", make_pdf("a.pdf", ["a"], ["b"]))
