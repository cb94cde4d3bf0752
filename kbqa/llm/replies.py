"""Find the query in a reply. Models wrap it in fences and prose, whatever they are told."""

import re

from kbqa.llm.endpoint import NoReadingError

NOTHING = "NONE"  # the reply asked for if the data cannot answer
MAX_LENGTH = 10_000

# Writes are found too, to be refused as a whole rather than lose their first half.
_OPENERS = r"(SELECT|WITH|PREFIX|BASE|ASK|CONSTRUCT|DESCRIBE|INSERT|UPDATE|DELETE|DROP|CREATE|ALTER|ATTACH|COPY)\b"
_START = re.compile(rf"(?m:^){_OPENERS.lower()}|\b{_OPENERS}|\A(?i:select|ask|prefix)\b")
_FENCED = re.compile(r"```(?:[\w-]*[ \t]*\r?\n|(?i:sql|sparql) )?(.*?)```", re.DOTALL)
_QUOTED = re.compile(rf"`({_OPENERS}[^`]+)`")
_SENTENCE = re.compile(r"(?:;[ \t\r]*|\n[ \t\r]*)\n(?=(?!Where|And|Or)[A-Z][a-z]+\b.*[^\s][.:!]\r?$)", re.MULTILINE)


def query_in(reply: str) -> str:
    text = reply.rpartition("</think>")[2].strip()
    if not text:
        raise NoReadingError("the reply is empty")
    if len(text) > MAX_LENGTH:
        raise NoReadingError(f"the reply has more than {MAX_LENGTH:,} characters")
    if re.match(rf"[\W_]*{NOTHING}\b", text):
        raise NoReadingError("it says that the data cannot answer the question")
    marked = _FENCED.findall(text) or [query for query, _ in _QUOTED.findall(text)]
    if queries := list(dict.fromkeys(each.strip() for each in marked if _START.search(each.strip()))):
        if queries[1:]:
            raise NoReadingError("the reply holds several queries")
        return str(queries[0])
    if not (start := _START.search(text)):
        raise NoReadingError("the reply holds no query")
    return _SENTENCE.split(text[start.start() :])[0].removesuffix("```")
