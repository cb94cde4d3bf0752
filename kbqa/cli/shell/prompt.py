"""The line at which questions are typed, with its history and completion."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from kbqa.cli.shell.session import Command
from kbqa.cli.terminal import tell, without_passwords
from kbqa.display import printable
from kbqa.errors import KbqaError
from kbqa.knowledge_base import KnowledgeBase

HISTORY_VARIABLE = "KBQA_HISTORY"  # a file, or "off"
SUGGESTIONS = 6
MIN_LETTERS = 3  # of a name, before suggestions come unasked


def typed_lines(kb: KnowledgeBase, commands: Mapping[str, Command]) -> Iterator[str]:
    """Ctrl-C drops what is typed. Ctrl-D raises `EOFError`."""
    prompt = PromptSession[str](
        [("bold ansicyan", "kbqa> ")],
        history=_history(),
        auto_suggest=AutoSuggestFromHistory(),
        completer=_Completer(kb, commands),
        complete_in_thread=True,
        reserve_space_for_menu=SUGGESTIONS + 1,
    )
    while True:
        with suppress(KeyboardInterrupt):
            if line := prompt.prompt(handle_sigint=False).strip():
                yield line


class _Completer(Completer):
    def __init__(self, kb: KnowledgeBase, commands: Mapping[str, Command]) -> None:
        self._kb, self._commands = kb, commands

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        text = document.text_before_cursor
        if text.startswith("/") and " " not in text:
            fitting = (name for name in self._commands if name.startswith(text))
            yield from (Completion(name, -len(text), display_meta=self._commands[name].purpose) for name in fitting)
            return
        least = 0 if complete_event.completion_requested else MIN_LETTERS
        with suppress(KbqaError):
            for each in self._kb.complete(text, SUGGESTIONS):
                if len(text[each.start :].encode()) >= least:  # so one Chinese character is enough
                    where = printable(each.detail if each.kind == "value" else f"{each.kind} {each.detail}")
                    yield Completion(printable(" ".join(each.text.split())), each.start - len(text), display_meta=where)


class _History(FileHistory):
    def store_string(self, string: str) -> None:
        with suppress(OSError):  # a full disk is no reason not to answer
            super().store_string(without_passwords(string.encode(errors="replace").decode()))


def _history() -> History:
    """Questions quote the data, so only their owner may read the file."""
    folder = Path(os.environ.get("XDG_STATE_HOME") or "~/.local/state", "kbqa")
    if (chosen := os.environ.get(HISTORY_VARIABLE) or folder / "history") == "off":
        return InMemoryHistory()
    path = Path(os.path.expanduser(chosen))  # noqa: PTH111 (`Path` raises on an unknown user)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
    except OSError as error:
        tell("warning", f"no history is kept: {error}; name another file in {HISTORY_VARIABLE}")
        return InMemoryHistory()
    return _History(path)
