"""Whatever goes wrong is sent as a `Failure`: the kind of error, and one line."""

import json
from dataclasses import asdict
from http import HTTPStatus

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from kbqa.errors import FormError, KbqaError, LessonError, OptionError, QueryTimeoutError, QuestionError
from kbqa.server.access import Refusal
from kbqa.server.messages import Failure

HANDLED = (KbqaError, Refusal, RequestValidationError, HTTPException, Exception)


async def handle(_request: Request, error: Exception) -> Response:
    return response_to(error)


def response_to(error: Exception) -> Response:
    status, message = _explained(error)
    name = type(error).__name__ if isinstance(error, KbqaError) else status.name.title().replace("_", "")
    headers = {"WWW-Authenticate": "Bearer"} if status is HTTPStatus.UNAUTHORIZED else getattr(error, "headers", None)
    return Response(json.dumps(asdict(Failure(name, message))), status, headers, "application/json")


def _explained(error: Exception) -> tuple[HTTPStatus, str]:
    match error:
        case Refusal():
            return error.status, str(error)
        case QuestionError() | FormError() | LessonError() | OptionError():
            return HTTPStatus.BAD_REQUEST, str(error)
        case QueryTimeoutError():
            return HTTPStatus.GATEWAY_TIMEOUT, str(error)
        case KbqaError():
            return HTTPStatus.INTERNAL_SERVER_ERROR, str(error)
        case RequestValidationError():
            return HTTPStatus.BAD_REQUEST, _malformed(error)
        case HTTPException():
            return HTTPStatus(error.status_code), error.detail
    return HTTPStatus.INTERNAL_SERVER_ERROR, "kbqa has a fault; the server's standard error has the details"


def _malformed(error: RequestValidationError) -> str:
    first = error.errors()[0]
    place, *path = first["loc"]
    if place == "body" and (not path or first["type"] == "json_invalid"):
        return "the body must be a JSON object, sent with `Content-Type: application/json`"
    return f"{'.'.join(map(str, path))!r}: {first['msg']}"
