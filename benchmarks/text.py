"""kbqa on documents, beside what a user would assemble instead: BM25 and a stock reader.

    pip install -e '.[bench]'
    python benchmarks/text.py SUITE.jsonl --passages 5 [--limit 200]

Both get the same answerable questions, in turn, in one run. The peer is bm25s with stemming, and
deepset/roberta-base-squad2 in transformers on all cores. It reads each passage unpadded, which on a CPU is faster than
a padded batch, and takes the span that beats "no answer" by the most.
"""

import argparse
import gc
import json
import random
import re
import unicodedata
from pathlib import Path
from statistics import fmean, median
from time import perf_counter

import bm25s
import Stemmer
import torch
import transformers

import kbqa

MODEL = "deepset/roberta-base-squad2"
MAX_PIECES, MAX_ANSWER = 384, 30
AROUND = 4  # words that an answer may have beside what a pattern matches


class Peer:
    def __init__(self, corpus: Path, passages: int) -> None:
        records = [*map(json.loads, corpus.read_text(encoding="utf-8").splitlines())]
        self._texts, self._passages, self._stemmer = [each["text"] for each in records], passages, Stemmer.Stemmer("en")
        self._index = bm25s.BM25()
        self._index.index(self._terms([f"{each['title']} {each['text']}" for each in records]), show_progress=False)
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
        self._model = transformers.AutoModelForQuestionAnswering.from_pretrained(MODEL).eval()

    def _terms(self, texts: list[str]) -> object:
        return bm25s.tokenize(texts, stopwords="en", stemmer=self._stemmer, show_progress=False)

    def __call__(self, question: str) -> list[str]:
        [found], _ = self._index.retrieve(self._terms([question]), k=self._passages, show_progress=False)
        spans = sorted((self._read(question, self._texts[at]) for at in found), reverse=True)
        return [*dict.fromkeys(text for _, text in spans)]

    @torch.inference_mode()
    def _read(self, question: str, text: str) -> tuple[float, str]:
        pieces = self._tokenizer(question, text, truncation="only_second", max_length=MAX_PIECES, return_tensors="pt")
        output, within = self._model(**pieces), torch.tensor([part == 1 for part in pieces.sequence_ids()])
        scores = output.start_logits[0, :, None] + output.end_logits[0]
        possible = (within[:, None] & within).triu().tril(MAX_ANSWER)
        first, last = divmod(int(scores.masked_fill(~possible, -1e9).argmax()), len(within))
        answer = text[pieces.token_to_chars(first).start : pieces.token_to_chars(last).end]
        return float(scores[first, last] - scores[0, 0]), answer


def is_right(case: dict, text: str) -> bool:
    """It equals an answer but for case, punctuation and articles, or it is a pattern's match with little around it."""

    def bare(answer: str) -> str:
        kept = "".join(each for each in answer.casefold() if unicodedata.category(each)[0] != "P")
        return "".join(word for word in kept.split() if word not in ("a", "an", "the"))

    hits = (hit for each in case.get("patterns", ()) for hit in re.finditer(each, text, re.IGNORECASE))
    return bare(text) in map(bare, case["answers"]) or any(
        len(before.split()) + len(after.split()) <= AROUND
        and not (before and (before[-1] + hit[0][:1]).isalnum())
        and not (after and (hit[0][-1:] + after[0]).isdigit())
        for hit in hits
        for before, after in [(text[: hit.start()], text[hit.end() :])]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("suite", type=Path)
    parser.add_argument("--passages", type=int, required=True, help="that the peer reads: 5 paragraphs, 20 sentences")
    parser.add_argument("--limit", type=int, help="take the same random sample of this many questions")
    args = parser.parse_args()
    cases = [case for case in map(json.loads, args.suite.read_text(encoding="utf-8").splitlines()) if case["answers"]]
    random.Random(0).shuffle(cases)
    corpus = args.suite.parent / cases[0]["sources"][0]
    with kbqa.open(corpus) as kb:
        systems = {
            "peer": Peer(corpus, args.passages),
            "kbqa": lambda question: [each.rows[0][0] for each in kb.ask(question).candidates],
        }
        for ask in systems.values():
            ask("Who painted the first marmalade of the old city?")
        gc.freeze()  # or each full collection during a question would walk all of PyTorch's objects
        times, ranks = ({name: [] for name in systems} for _ in range(2))
        for case in cases[: args.limit]:
            for name, ask in systems.items():
                start = perf_counter()
                answers = ask(case["question"])[:5]
                times[name].append(perf_counter() - start)
                ranks[name].append(next((1 / at for at, each in enumerate(answers, 1) if is_right(case, each)), 0))
    for name in systems:
        accuracy, mrr, took = fmean(each == 1 for each in ranks[name]), fmean(ranks[name]), median(times[name])
        print(
            f"{name}: {len(ranks[name])} questions, accuracy {accuracy:.1%}, MRR {mrr:.1%}, median {took * 1e3:.0f} ms,"
            f" mean {fmean(times[name]) * 1e3:.0f} ms, peer's median / this {median(times['peer']) / took:.1f}"
        )


if __name__ == "__main__":
    main()
