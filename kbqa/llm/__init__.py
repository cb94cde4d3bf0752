"""An optional parser: a language model of the user's own, asked for a query when kbqa would decline."""

from kbqa.llm.consulting import consult
from kbqa.llm.endpoint import LLM

__all__ = ["LLM", "consult"]
