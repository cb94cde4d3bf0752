"""A question with its program, and how to run one."""

from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from kbqa.errors import FormError
from kbqa.learning.worlds import World
from kbqa.parsing.elaborate import elaborate
from kbqa.programs.operators import sketch_of
from kbqa.programs.tree import Program
from kbqa.project.opening import open_sources
from kbqa.source import Result, Source

TIMEOUT, MAX_ROWS = 2.0, 2_000


@dataclass(frozen=True)
class Example:
    question: str
    program: Program | None  # None if the data cannot answer
    lacking: str = ""  # then the words of the question that it has nothing for


@contextmanager
def opened(path: Path) -> Iterator[Source]:
    [store] = open_sources([path])
    with closing(store):
        yield Source(store, embeddings=True, timeout=TIMEOUT, max_rows=MAX_ROWS)


@contextmanager
def open_world(world: World, renamed: Mapping[str, str] | None = None, *, graph: str | None = None) -> Iterator[Source]:
    with TemporaryDirectory() as folder, opened(world.write(Path(folder), renamed, graph=graph)) as source:
        yield source


def run(program: Program, source: Source) -> Result:
    """Its likeliest form, with the rows. Raises `FormError` if it has none."""
    for form, _ in elaborate(sketch_of(program), source.affinity):
        return source.run(form)
    raise FormError("the parts cannot be joined, or a plain field stands where an aggregate must")
