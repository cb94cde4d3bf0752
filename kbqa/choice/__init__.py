"""Multiple choice: score each option against the documents, and weigh the scores with what the data says."""

from kbqa.choice.chooser import Chooser
from kbqa.choice.features import COMPONENTS

__all__ = ["COMPONENTS", "Chooser"]
