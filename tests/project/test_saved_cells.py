from pathlib import Path

from kbqa.teaching import written
from kbqa.teaching.lessons import Lesson


def test_a_row_with_a_tab_beside_other_cells_leaves_the_file_readable():
    path, lessons = Path("kbqa.yaml"), [Lesson("odd", answer=(("a\tb", 3, 0.1 + 0.2, True, None),))]
    path.write_text("version: 1\n")
    written.update(path, lessons, ())
    assert written.read(path) == lessons
