"""The questions of `training/worlds`. As a script, it runs them and prints each reading, for the writer to check."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from kbqa.errors import FormError, KbqaError
from kbqa.learning.examples import Example, open_world, run
from kbqa.learning.worlds import TODAY, World
from kbqa.logic.paraphrase import paraphrase
from kbqa.programs.notation import Notation, plain
from kbqa.programs.tree import rewrite
from kbqa.schema.model import Property, Schema
from kbqa.source import Source

_LACKS = re.compile(r'lacks\("(.+)"\)')


def example(question: str, label: str, notation: Notation) -> Example:
    if found := _LACKS.fullmatch(label):
        if found[1].lower() not in question.lower():
            raise FormError(f"the question does not say {found[1]!r}")
        return Example(question, None, found[1])
    return Example(question, rewrite(notation.read(label), plain))


def notation_of(source: Source) -> Notation:
    return Notation(source.schema, source.linker.values, TODAY)


def faults(world: World, source: Source, *, aloud: bool = False) -> Iterator[str]:
    notation = notation_of(source)
    for question, label in world.questions:
        try:
            program = example(question, label, notation).program
            result = run(program, source) if program else None
        except KbqaError as error:
            yield f"{question} => {label}\n    {error}"
        else:
            if aloud and result:
                print(
                    f"{question}\n    {paraphrase(result.form)} [{len(result.rows)}] {str(result.rows[:1])[2:-2][:50]}"
                )


def _names(schema: Schema) -> Iterator[str]:
    for cls in schema.classes.values():
        members = (
            f"{each.name}:{each.range}" + "*" * (each.name == cls.label)
            if isinstance(each, Property)
            else f"{each.name}->{each.range}"
            for each in schema.members_of(cls)
        )
        yield re.sub(r"-(?!>)", "_", f"{cls.name}({', '.join(members)})")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("worlds", type=Path, nargs="+")
    parser.add_argument("--readings", action="store_true", help="also print how each program reads, and its first row")
    args, failed = parser.parse_args(), 0
    for world in map(World.read, args.worlds):
        with open_world(world) as source:
            print(f"== {world.name}: {len(world.questions)} questions", *_names(source.schema), sep="\n")
            for fault in faults(world, source, aloud=args.readings):
                print("FAULT", fault)
                failed += 1
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main())
