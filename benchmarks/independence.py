"""How many of a suite's questions get another answer in a conversation, after an unrelated one, than alone.

    python benchmarks/independence.py SUITE.jsonl [--limit N]

Each line of a suite holds a "question" and its "sources", as paths from the suite's folder.
"""

import argparse
import json
import random
from collections import defaultdict
from pathlib import Path

import kbqa


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("suite", type=Path)
    parser.add_argument("--limit", type=int, help="so many questions of each source")
    args = parser.parse_args()
    by_sources = defaultdict(list)
    for case in map(json.loads, args.suite.read_text(encoding="utf-8").splitlines()):
        by_sources[tuple(args.suite.parent / each for each in case["sources"])].append(case["question"])
    asked = inherited = changed = 0
    for sources, questions in by_sources.items():
        random.Random(0).shuffle(questions)
        with kbqa.open(*sources) as kb:
            conversation = kb.conversation()
            conversation.ask(questions[-1])
            for question in questions[: args.limit]:
                answer, alone = conversation.ask(question), kb.ask(question)
                asked, inherited = asked + 1, inherited + conversation.followed_up
                if (answer.answered, answer.rows) != (alone.answered, alone.rows):
                    changed += 1
                    print(f"{question}\n    {answer.reading or answer.reason}")
    print(f"questions={asked} taken_as_follow_ups={inherited} changed={changed}")


if __name__ == "__main__":
    main()
