"""What is sent each way over HTTP. OpenAPI's schemas are made from these."""

from dataclasses import dataclass, field, fields
from typing import Annotated, Any, Literal

from fastapi import Response
from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import to_json

from kbqa.answer import Answer, Candidate
from kbqa.dialogue import Conversation

PREVIEW_ROWS = 5


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Limited(Body):
    limit: Annotated[int | None, Field(ge=0, description="The most rows to send; by default, all.")] = None


class Question(Limited):
    question: str


class Form(Limited):
    form: Annotated[str, Field(description="A logical form or a relation template.")]


class Pick(Limited):
    index: Annotated[int, Field(description="Of one of the last answer's candidates, counted from 0.")]


class Choice(Body):
    question: str
    options: list[str]


class Lesson(Body):
    question: str
    form: str


@dataclass(frozen=True, kw_only=True)
class Excerpt(Candidate):
    """A candidate with its first rows."""

    row_count: int


@dataclass(frozen=True)
class Drawing:
    """A `Chart`, with the place from 0 to 1 of each label."""

    kind: Literal["number", "bars", "line"]
    labels: list[str]
    series: dict[str, list[float | None]]
    positions: list[float]


@dataclass(frozen=True, kw_only=True)
class Reply(Excerpt):
    """An `Answer`, and where it stands in its conversation."""

    answered: bool
    question: str
    reason: str | None
    chart: Drawing | None = None  # type: ignore[assignment]  # a field, in place of the property
    candidates: list[Excerpt]
    offers: list[int] = field(default_factory=list)  # the candidates that are rival readings
    followed_up: bool = False


@dataclass(frozen=True)
class Started:
    id: str


@dataclass(frozen=True)
class Taught:
    question: str
    form: str | None  # none if it was taught by its answer or its query
    problem: str | None  # why it teaches nothing


@dataclass(frozen=True)
class Lessons:
    lessons: list[Taught]
    saved_in: str | None  # the name of the project file; without one, they last until the server stops
    unsaved: str | None  # why the last change could not be saved


@dataclass(frozen=True)
class Failure:
    error: str  # the library's class of error, or the name of the status
    message: str


def reply(answer: Answer, limit: int | None = None, conversation: Conversation | None = None) -> Response:
    """Written directly: FastAPI would first validate every cell, and would send infinity as null."""
    chart = answer.chart
    whole = Reply(
        **_excerpt(answer, limit),
        answered=answer.answered,
        question=answer.question,
        reason=answer.reason,
        chart=Drawing(chart.kind, chart.labels, chart.series, chart.positions) if chart else None,
        candidates=[Excerpt(**_excerpt(each, PREVIEW_ROWS)) for each in answer.candidates],
        offers=list(conversation.offers) if conversation else [],
        followed_up=conversation.followed_up if conversation else False,
    )
    return Response(to_json(whole, inf_nan_mode="strings"), media_type="application/json")


def _excerpt(candidate: Candidate, limit: int | None) -> dict[str, Any]:
    parts = {each.name: getattr(candidate, each.name) for each in fields(Candidate)}
    return parts | {"rows": candidate.rows[:limit], "row_count": len(candidate.rows)}
