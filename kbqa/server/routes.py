"""The HTTP API. The handlers block, so FastAPI runs them in threads; their docstrings go into OpenAPI."""

import threading
from functools import cache
from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Query, Response

from kbqa.errors import KbqaError, LessonError
from kbqa.export import csv_lines
from kbqa.guide import Suggestion
from kbqa.knowledge_base import KnowledgeBase
from kbqa.schema.describe import Description
from kbqa.server.access import Refusal
from kbqa.server.conversations import Conversations
from kbqa.server.messages import Choice, Form, Lesson, Lessons, Pick, Question, Reply, Started, Taught, reply

Count = Annotated[int, Query(ge=1, le=50)]


def questions(kb: KnowledgeBase) -> APIRouter:
    router = APIRouter(tags=["questions"])

    @router.post("/ask", response_model=Reply)
    def ask(body: Question) -> Response:
        """Answer a question on its own, or decline and say why."""
        return reply(kb.ask(body.question), body.limit)

    @router.post("/query", response_model=Reply)
    def query(body: Form) -> Response:
        """Run a logical form."""
        return reply(kb.query(body.form), body.limit)

    @router.post("/choose", response_model=Reply)
    def choose(body: Choice) -> Response:
        """Answer a multiple-choice question."""
        return reply(kb.choose(body.question, body.options))

    return router


def conversations(kb: KnowledgeBase) -> APIRouter:
    router, ongoing = APIRouter(prefix="/conversations", tags=["conversations"]), Conversations(kb.conversation)

    @router.post("", status_code=HTTPStatus.CREATED)
    def start() -> Started:
        """Start a conversation. Whoever has its id can take part."""
        return Started(ongoing.start())

    @router.post("/{id}/ask", response_model=Reply)
    def ask(id: str, body: Question) -> Response:
        """Answer a question that may build on the one before."""
        with ongoing.turn(id) as session:
            session.last = session.conversation.ask(body.question)
            return reply(session.last, body.limit, session.conversation)

    @router.post("/{id}/pick", response_model=Reply)
    def pick(id: str, body: Pick) -> Response:
        """Take another reading of the last question."""
        with ongoing.turn(id) as session:
            session.last = session.conversation.pick(body.index)
            return reply(session.last, body.limit, session.conversation)

    @router.get("/{id}/csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}})
    def csv(id: str) -> Response:
        """All the rows of the last answer."""
        with ongoing.turn(id) as session:
            answer = session.last
        if not (answer and answer.answered):
            raise Refusal(HTTPStatus.CONFLICT, "there are no rows to download: ask a question that is answered")
        text = "".join(csv_lines([answer.columns, *answer.rows])).encode("utf-8-sig")  # Excel needs the mark
        headers = {"Content-Disposition": 'attachment; filename="answer.csv"'}
        return Response(text, headers=headers, media_type="text/csv")

    @router.delete("/{id}", status_code=HTTPStatus.NO_CONTENT)
    def end(id: str) -> None:
        """End a conversation."""
        ongoing.end(id)

    return router


def guide(kb: KnowledgeBase) -> APIRouter:
    router, schemas = APIRouter(tags=["data"]), cache(kb.describe)

    @router.get("/schema")
    def schema() -> list[Description]:
        """The classes, properties and relations of each schema."""
        return schemas()

    @router.get("/examples")
    def examples(count: Count = 6) -> list[str]:
        """Questions made from the data, each of which is answered."""
        return kb.examples(count)

    @router.get("/complete")
    def complete(text: str, limit: Count = 10) -> list[Suggestion]:
        """Terms and values with which an unfinished question may go on."""
        return kb.complete(text, limit)

    @router.get("/find")
    def find(text: str, limit: Count = 10) -> list[Suggestion]:
        """The stored values that are most like a text."""
        return kb.find(text, limit)

    return router


def lessons(kb: KnowledgeBase) -> APIRouter:
    router, changing = APIRouter(prefix="/lessons", tags=["lessons"]), threading.Lock()
    unsaved: str | None = None

    def listed() -> Lessons:
        taught = [Taught(each.question, each.form, each.problem) for each in kb.lessons]
        return Lessons(taught, kb.project.name if kb.project and not unsaved else None, unsaved)

    def saved() -> Lessons:
        """The change is in force even if it cannot be saved, so that is reported and not raised."""
        nonlocal unsaved
        try:
            if kb.project:
                kb.save()
            unsaved = None
        except KbqaError as error:
            unsaved = str(error)
        return listed()

    @router.get("")
    def known() -> Lessons:
        """What has been taught, and where it is kept."""
        return listed()

    @router.post("")
    def teach(body: Lesson) -> Lessons:
        """Teach the reading of a question, for every client. It is saved if a project file was opened."""
        with changing:
            if unexplained := kb.learn([body.model_dump()]).unexplained:
                raise LessonError(unexplained[0].reason)
            return saved()

    @router.delete("")
    def forget(question: str) -> Lessons:
        """Forget the lesson of a question."""
        with changing:
            kb.forget(question)
            return saved()

    return router
