"""The data files that ship with the package: `grammars/` and `ontology/`."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml


def grammar(name: str) -> str:
    return files("kbqa.grammars").joinpath(f"{name}.lark").read_text(encoding="utf-8")


def ontology_bytes(filename: str) -> bytes:
    return files("kbqa.ontology").joinpath(filename).read_bytes()


@cache
def ontology(name: str) -> dict[str, Any]:
    """The contents of `ontology/<name>.yaml`. Every scalar is text, so that "no" and "on" stay words."""
    contents: dict[str, Any] = yaml.load(ontology_bytes(f"{name}.yaml"), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return contents


def model(name: str) -> str:
    """The path of one of the models that kbqa ships."""
    return str(files("kbqa") / "models" / name)
