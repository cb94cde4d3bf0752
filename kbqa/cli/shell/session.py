"""What the shell does with each line: ask it, or carry out a command."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from kbqa.answer import Answer
from kbqa.cli import terminal
from kbqa.cli.answer_text import explanation_lines, row_lines
from kbqa.cli.schema_text import schema_lines
from kbqa.cli.screen import Screen
from kbqa.cli.table import pad, table_lines
from kbqa.errors import KbqaError, OptionError
from kbqa.knowledge_base import KnowledgeBase

EXAMPLES, MORE_EXAMPLES = 5, 12
NAMED_CLASSES = 6


@dataclass(frozen=True)
class Command:
    run: Callable[..., None]  # a method of `Session`, which takes the argument if the command has one
    purpose: str
    argument: str = ""  # in square brackets if it may be left out


class Session:
    def __init__(self, kb: KnowledgeBase, screen: Screen) -> None:
        self._kb, self._screen, self._conversation = kb, screen, kb.conversation()
        self._answer: Answer | None = None
        self._stands_alone = False  # the last question was no follow-up
        self._menu: dict[str, Callable[[], None]] = {}  # what each number of the last list does

    def welcome(self) -> None:
        classes = [cls for schema in self._kb.schemas for cls in schema.classes.values() if not cls.auxiliary]
        largest = sorted(classes, key=lambda cls: -cls.size)[:NAMED_CLASSES]
        named = ", ".join(f"{cls.phrase} ({cls.size:,})" for cls in largest) or "your documents"
        more = f" and {len(classes) - len(largest):,} more" if classes[NAMED_CLASSES:] else ""
        self._screen.lines([f"Ask about {named}{more}."])
        self._screen.hint("Tab completes a name, /help lists the commands, and Ctrl-D leaves.")
        self._list_examples(EXAMPLES)

    def obey(self, line: str) -> None:
        """Raises `EOFError` to leave."""
        name, _, argument = line.partition(" ")
        if line in self._menu:
            self._menu[line]()
        elif f"/{line}" in ("/help", "/quit", "/exit"):
            self.obey("/help" if line == "help" else "/quit")
        elif not line.startswith("/"):
            self._ask(line)
        elif not (command := COMMANDS.get(name)):
            raise OptionError(f"there is no command {name}; /help lists them")
        elif bool(argument) != bool(command.argument) and not command.argument.startswith("["):
            raise OptionError(f"type it as `{f'{name} {command.argument}'.strip()}`")
        else:
            command.run(self, *[argument.strip()] if command.argument else ())

    def help(self) -> None:
        names = pad([f"{name} {command.argument}" for name, command in COMMANDS.items()])
        self._screen.lines(
            ['Type a question, or a follow-up such as "and in 2023?". A number picks from the last list.', ""]
        )
        self._screen.lines(f"{name}  {each.purpose}" for name, each in zip(names, COMMANDS.values(), strict=True))

    def examples(self) -> None:
        if not self._list_examples(MORE_EXAMPLES):
            self._screen.hint("No example could be made from these sources.")

    def others(self) -> None:
        if candidates := self._last().candidates:
            self._offer("Type a number to take that reading:", list(range(len(candidates))))
        else:
            self._screen.hint("The question has no reading.")

    def why(self) -> None:
        answer = self._last()
        for each in [answer] if answer.answered else answer.candidates[:1]:
            self._screen.fields(explanation_lines(each, query=True))
        if not answer.answered:
            self._screen.problem("Declined", answer.reason or "")

    def all(self) -> None:
        terminal.show(row_lines(self._answered(), None))

    def keep(self, path: str) -> None:
        answer = self._answered()
        if not self._stands_alone:
            raise OptionError("a follow-up means nothing by itself: ask the whole question, and keep that")
        if not answer.logical_form:
            raise OptionError("only a reading of the data can be kept, and this answer is from the documents")
        report = self._kb.learn([{"question": answer.question, "form": answer.logical_form}])
        if report.unexplained:
            self._screen.problem("Not learned", report.unexplained[0].reason)
        else:
            self._save("Learned", path)

    def forget(self, question: str) -> None:
        self._kb.forget(question or self._last().question)
        self._save("Forgotten", "")

    def lessons(self) -> None:
        self._screen.lines([lesson.question for lesson in self._kb.lessons] or ["There are no lessons."])

    def schema(self) -> None:
        terminal.show(schema_lines(self._kb.describe()))

    def find(self, text: str) -> None:
        found = [(each.text, each.detail) for each in self._kb.find(text)]
        self._screen.lines(table_lines(["value", "where"], found) if found else ["No stored value is like that."])

    def new(self) -> None:
        self._conversation.reset()
        self._answer, self._menu = None, {}
        self._screen.hint("The next question starts afresh.")

    def quit(self) -> None:
        raise EOFError

    def _ask(self, question: str) -> None:
        if terminal.without_passwords(question) != question:
            raise OptionError("a source cannot be opened from here: give it to `kbqa shell`")
        self._answer, self._menu = self._conversation.ask(question), {}
        self._stands_alone = not self._conversation.followed_up
        answered, offers = self._answer.answered, self._conversation.offers
        if answered:
            self._screen.answer(self._answer)
        if offers:
            self._offer(
                "It may mean any of these; a number takes that one:"
                if answered
                else "Which do you mean? Type its number:",
                offers,
            )
        elif not answered:
            self._screen.problem("Declined", self._answer.reason or "")
            if self._answer.candidates:
                self._screen.hint("/others lists the readings that were found.")

    def _ask_example(self, question: str) -> None:
        self._conversation.reset()
        self._screen.lines([question, ""])
        self._ask(question)

    def _list_examples(self, count: int) -> bool:
        if examples := self._kb.examples(count):
            self._screen.lines(["", "Type a question of your own, or the number of one of these:"])
            self._menu = {str(number): partial(self._ask_example, each) for number, each in enumerate(examples, 1)}
        for number, each in enumerate(examples, 1):
            self._screen.item(number, each)
        return bool(examples)

    def _offer(self, title: str, indices: list[int]) -> None:
        self._menu = {str(number): partial(self._pick, index) for number, index in enumerate(indices, 1)}
        candidates = self._last().candidates
        self._screen.readings(title, {number: candidates[index] for number, index in enumerate(indices, 1)})

    def _pick(self, index: int) -> None:
        self._answer = self._conversation.pick(index)
        self._screen.answer(self._answer)
        if self._stands_alone and self._answer.logical_form:
            self._screen.hint("/keep makes this the reading of such questions from now on.")

    def _save(self, done: str, path: str) -> None:
        try:
            saved = self._kb.save(path or None)
        except KbqaError as error:
            self._screen.problem(f"{done}, but not saved", str(error))
            self._screen.hint("/keep FILE saves elsewhere.")
        else:
            self._screen.lines([f"{done}, and saved in {saved}. Give that file to kbqa in place of the sources."])

    def _last(self) -> Answer:
        if self._answer is None:
            raise OptionError("ask a question first")
        return self._answer

    def _answered(self) -> Answer:
        if not (answer := self._last()).answered:
            raise OptionError("the last question was declined; /others lists its readings, of which you may pick one")
        return answer


COMMANDS = {
    "/others": Command(Session.others, "List the readings of the last question, to pick another"),
    "/keep": Command(Session.keep, "Learn the last reading, and save it in the project file", "[FILE]"),
    "/lessons": Command(Session.lessons, "List the questions that were learned"),
    "/forget": Command(Session.forget, "Drop the lesson for a question, by default the last", "[QUESTION]"),
    "/why": Command(Session.why, "Show the query, the logical form and the evidence"),
    "/all": Command(Session.all, "Show every row of the last answer, uncut"),
    "/new": Command(Session.new, "Forget the questions so far"),
    "/examples": Command(Session.examples, "List questions that the data answers"),
    "/schema": Command(Session.schema, "Show the classes, properties and relations"),
    "/find": Command(Session.find, "Look for stored values that are like a text", "TEXT"),
    "/help": Command(Session.help, "List the commands"),
    "/quit": Command(Session.quit, "Leave, as Ctrl-D does"),
}
