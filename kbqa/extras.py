"""Features whose packages are installed only on request."""

from collections.abc import Iterator
from contextlib import contextmanager

from kbqa.errors import MissingExtraError


@contextmanager
def needing(extra: str, feature: str) -> Iterator[None]:
    """Wrap the imports of an extra's packages in this, and a missing one will say how to install it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"{feature} needs {error.name}: run `pip install '.[{extra}]'` in kbqa's folder"
        ) from None
