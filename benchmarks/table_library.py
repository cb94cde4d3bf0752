"""The library in a process of its own, so that its memory is its own. `table.py` sends it a line for each call."""

import json
import sys
from functools import cache
from typing import Any

import kbqa
from kbqa import evaluation


def main() -> None:
    today, source = sys.argv[1:]
    with kbqa.open(source, today=today) as kb:
        conversation = cache(kb.conversation)
        calls: dict[str, Any] = {
            "ask": lambda question: kb.ask(question).answered,
            "query": lambda form: kb.query(form).answered,
            "follow_up": lambda question: conversation().ask(question).answered,
            "choose": lambda question, options: kb.choose(question, options).answered,
            "teach": lambda lessons: not kb.learn(lessons).unexplained,
            "evaluate": lambda suite: not evaluation.evaluate(suite).failures,
        }
        print("ready", flush=True)
        for name, arguments in map(json.loads, sys.stdin):
            print(json.dumps(calls[name](**arguments)), flush=True)


if __name__ == "__main__":
    main()
