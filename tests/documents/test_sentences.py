import pytest

from kbqa.documents.sentences import sentences


@pytest.mark.parametrize(
    "marked",
    [
        "It rained.| Did it?| Yes!| No.| It did not.",
        "Dr. Watson met Mr. J. R. Hartley in St. Ives.| They talked.",
        "The U.S. Army left the U.K.| It came back at 5 p.m. on Jan. 3.| So it goes.",
        "Acme Inc. makes tools, e.g. Saws, etc.| The rest is bought.",
        "See No. 5 and fig. 2.| It costs $3.50 at example.com.| 12 were sold.",
        'He said "Stop."| "Why?" she asked.| (Nobody knew.)| Yahoo! is a firm... or was.',
        "It fell in 1453.[2]| Trade moved.",
        "flour.| sugar.| eggs",
        "1. Mix well.| It's Ada's.| Bake.",
        "他来了。|“你好！”|她问了吗？|没有",
    ],
)
def test_where_sentences_end(marked):
    text = marked.replace("|", "")
    assert [text[start:end] for start, end in sentences(text)] == [each.strip() for each in marked.split("|")]


def test_space_is_in_no_sentence():
    assert sentences("") == sentences(" \n") == []
    assert sentences("  Go.\n Stay. ") == [(2, 5), (7, 12)]


def test_long_runs_of_marks_take_no_long_time():
    assert len(sentences("." * 200_000 + "x" + "!" * 200_000 + "x")) == 1
