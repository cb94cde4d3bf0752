"""The command in a real terminal, seen through an emulator."""

import os
import sys
import time
from contextlib import suppress

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
pexpect, pyte = pytest.importorskip("pexpect"), pytest.importorskip("pyte")

PATIENCE = 40
UP, CTRL_C, CTRL_D = "\x1b[A", "\x03", "\x04"


class Terminal:
    def __init__(self, arguments, columns, environment):
        self.screen, self.received = pyte.Screen(columns, 120), b""
        self._stream = pyte.ByteStream(self.screen)
        self.process = pexpect.spawn(sys.executable, [*map(str, arguments)], dimensions=(120, columns), env=environment)
        self.screen.write_process_input = self.process.send

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip()

    def until(self, seen):
        deadline = time.monotonic() + PATIENCE
        while not seen(self.text):
            assert time.monotonic() < deadline, self.text
            with suppress(pexpect.TIMEOUT):
                while True:
                    self.received += (data := self.process.read_nonblocking(2**16, 0.05))
                    self._stream.feed(data)

    def enter(self, keys):
        """What is shown until the next prompt."""
        self.until(lambda text: text.endswith("kbqa>"))
        prompts = self.text.count("kbqa>")
        self.process.send(keys + "\r")
        self.until(lambda text: text.count("kbqa>") > prompts and text.endswith("kbqa>"))
        return self.text.split("kbqa>")[-2].partition("\n")[2]

    def end(self):
        with suppress(pexpect.EOF):
            self.until(lambda _: False)
        self.process.close()
        return self.process.exitstatus


@pytest.fixture
def terminal(tmp_path):
    started = []

    def terminal(*arguments, python=("-m", "kbqa"), columns=80, **variables):
        inherited = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "KBQA_HISTORY")}
        environment = inherited | {"TERM": "xterm", "XDG_STATE_HOME": str(tmp_path), "PYTHONUTF8": "1"} | variables
        started.append(Terminal([*python, *arguments], columns, environment))
        return started[-1]

    yield terminal
    for each in started:
        each.process.close(force=True)


def test_a_first_session(terminal):
    shell = terminal("shell", "fixtures/shop")
    assert "█" in shell.enter("1")
    assert shell.text.startswith("Ask about order line (180)") and "\n  5  " in shell.text

    shell.process.send("total amount for ben ok")
    shell.until(lambda text: "customer.full-name" in text)
    shell.process.send("\t")
    shell.until(lambda text: "kbqa> total amount for Ben Okafor" in text)
    shell.process.send("\r")
    shell.until(lambda text: "\n9064.55\n" in text)

    shell.enter("/new")
    assert "2022-01" in shell.enter("total amount by month").partition("0 │")[2]
    shell.process.send(f"half a question{CTRL_C}")
    assert shell.enter("how many orders").startswith("80\n")
    shell.process.send(CTRL_D)
    assert shell.end() == 0


def test_history_is_kept_privately_and_without_passwords(terminal, tmp_path):
    first = terminal("shell", "fixtures/shop")
    assert "Error" in first.enter("postgresql://ann:hunter2@127.0.0.1/shop?sslpassword=hunter3")
    first.enter("how many products")
    history = tmp_path / "kbqa" / "history"
    assert "hunter" not in history.read_text() and history.stat().st_mode & 0o077 == 0

    second = terminal("shell", "fixtures/shop")
    second.until(lambda text: text.endswith("kbqa>"))
    second.process.send("how many p")
    second.until(lambda text: text.endswith("how many products"))  # it is suggested, so the history has been read
    second.process.send(UP)
    second.until(lambda _: second.screen.cursor.x == len("kbqa> how many products"))


def test_cells_cannot_drive_the_terminal(terminal, items):
    evil = "Zed \x1b]0;owned\x07\x1b[2J\x9b31m[red]"
    shell = terminal("shell", items((evil, 5), ("茶杯" * 40, -2), ("lid", 1)), KBQA_HISTORY="off", columns=60)
    shown = [shell.enter(line) for line in ("name and price of each item", "/others", "/all", "/find zed")]
    assert all(r"Zed \x1b]0;owned" in each for each in shown)
    assert "█" in shown[0]
    shell.process.send("price of zed")
    shell.until(lambda text: "item.name" in text.rpartition("kbqa>")[2])
    assert shell.screen.title == "" and shell.text.startswith("Ask about")
    assert not any(each in shell.received for each in (b"\x1b]0", "\x9b".encode()))


def test_ask_draws_a_chart_in_what_the_terminal_can_show(terminal):
    command = terminal("ask", "fixtures/shop", "total amount by category", PYTHONIOENCODING="ascii")
    assert command.end() == 0
    assert "Electronics       34775.9  " + "#" * 40 in command.text and "Query:" in command.text


CITIES = ", ".join(f"city {alias}" for alias in "abcdefg")
TOTAL = " + ".join(f"{alias}.population" for alias in "abcdefg")
ENDLESS = {
    "sql": f"SELECT count(*) FROM {CITIES} WHERE ({TOTAL}) % 7 = 1",
    "sparql": "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l }",
}
SLOW_ON_VERMONT = f"""
import kbqa.cli, kbqa.source

def run(source, form, *rest, real=kbqa.source.Source.run):
    if "Vermont" in repr(form):
        print("running", dialect := source.store.dialect, flush=True)
        source.store.run({ENDLESS}["sparql" if dialect == "sparql" else "sql"], timeout=3600, limit=1)
    return real(source, form, *rest)

kbqa.source.Source.run = run
kbqa.cli.main()
"""


@pytest.mark.parametrize(
    ("dialect", "sources"),
    [("sqlite", ["geography.sqlite"]), ("duckdb", ["geography.sqlite", "shop"]), ("sparql", ["geography.ttl"])],
)
def test_ctrl_c_stops_a_query_and_not_the_shell(terminal, dialect, sources):
    paths = (f"fixtures/{each}" for each in sources)
    shell = terminal("shell", *paths, "--timeout", 3600, python=("-c", SLOW_ON_VERMONT))
    shell.until(lambda text: text.endswith("kbqa>"))
    shell.process.send("area of Vermont\r")
    shell.until(lambda text: text.endswith(f"running {dialect}"))
    time.sleep(0.3)  # for the engine to begin
    shell.process.send(CTRL_C)
    shell.until(lambda text: text.endswith("Stopped.\n\nkbqa>"))
    assert shell.enter("how many rivers").startswith("12\n")
