"""Write a user's file so that a crash or a full disk leaves it either as it was or as it should be."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from kbqa.errors import ProjectError


def replace_text(path: Path, text: str, encoding: str = "utf-8") -> None:
    """Line ends are written as they are given. A link stays a link, and the file keeps its permissions."""
    target = path.resolve()
    try:
        with TemporaryDirectory(prefix=f".{target.name}-", dir=target.parent) as folder:
            draft = Path(folder, "draft")
            with draft.open("w", encoding=encoding, newline="") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except OSError as error:
        raise ProjectError(path, None, f"cannot be written: {error.strerror}") from error
