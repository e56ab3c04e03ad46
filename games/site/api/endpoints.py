"""What every API endpoint shares. Bodies and replies are described once, as pydantic models."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import CsrfViewMiddleware
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from pydantic import AfterValidator, BaseModel, Field, StrictStr, ValidationError
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import APIException
from rest_framework.request import Request
from rest_framework.response import Response

from games.site.access import holders
from games.site.errors import Refused, as_refusal, csrf_refusal
from rules import Problem, Unreadable
from rules.messages import Words, say
from rules.play.faults import fault_of
from rules.variant.setting_types import Text

Body = TypeVar("Body", bound=BaseModel)
View = TypeVar("View", bound=Callable[..., Any])

NAME_LENGTH = 40
_MEANINGS = {
    400: "The request can't be read, or its rules have errors.",
    401: "A key or session is needed.",
    403: "This key or session may not do that.",
    404: "No such code.",
    409: "Stale, or not possible at this point. Nothing changed.",
    413: "The body is too big.",
    422: "The rules refuse it. Nothing changed.",
    429: "A rate limit was passed.",
    503: "Busy, or storage failed. Safe to retry.",
}


def _name(text: str) -> str:
    if name := Text(NAME_LENGTH).parse(text):
        return name
    raise Unreadable("bad_request", say("A name can't be blank."))


Name = Annotated[StrictStr, AfterValidator(_name)]


class Error(BaseModel):
    code: str = Field(description="Stable. The message's wording is not.")
    message: str
    problems: list[Problem] | None = Field(None, description="For a rules file.")
    rule: str | None = Field(None, description="The path of the setting behind a refusal.")


class KeyOrSession(BaseAuthentication):
    """Puts the caller's holder in `request.auth`. DRF's own would skip CSRF for guests."""

    def authenticate(self, request: Request) -> tuple[None, str | None]:
        plain = request._request
        if holder := holders.of_bearer(plain.headers):
            return None, holder
        if not plain.session.session_key:
            return None, None
        _ = plain.body  # Read now: looking for a token in a form would use the stream up.
        if CsrfViewMiddleware(_no_view).process_view(plain, _no_view, (), {}):
            raise csrf_refusal()
        return None, holders.of_browser(plain)


class KeyScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = KeyOrSession
    name = "key"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}

    def get_security_requirement(self, auto_schema: Any) -> Any:
        return [{"key": []}, {}]


def _no_view(request: HttpRequest) -> HttpResponse:
    raise NotImplementedError


def holder_of(request: Request) -> str | None:
    return request.auth if isinstance(request.auth, str) else None


def browser_of(request: Request) -> str | None:
    """Whom to give a new thing to, beside its key. A script never gets a cookie."""
    holder = holder_of(request)
    return None if holder is None or holder.startswith("key:") else holder


def read(model: type[Body], data: object) -> Body:
    """`data` is a request, JSON bytes, or data that is parsed already."""
    if isinstance(data, Request):
        data = data._request.body or b"{}"
    try:
        if isinstance(data, bytes):
            return model.model_validate_json(data)
        return model.model_validate(data)
    except ValidationError as error:
        field = _first_field(error) or "the request"
        raise Refused(400, "bad_request", first_fault(error), field=field) from None


def _first_field(errors: ValidationError) -> str:
    return ".".join(map(str, errors.errors()[0]["loc"]))


def first_fault(errors: ValidationError) -> Words:
    """Our own validators raise `Unreadable`. Any other fault is given with its field."""
    error, field = errors.errors()[0], _first_field(errors)
    if isinstance(cause := error.get("ctx", {}).get("error"), Unreadable):
        return cause.message
    if field:
        return say("Check {field}: {fault}.", field=field, fault=fault_of(error))
    return say("Check the request: {fault}.", fault=fault_of(error))


def query_number(request: HttpRequest, name: str) -> int | None:
    text = request.GET.get(name) or None
    if text is not None and not (text.isascii() and text.isdigit() and len(text) < 10):
        raise Refused(400, "bad_request", say("{name} must be a whole number.", name=name))
    return None if text is None else int(text)


def query_parameters(model: type[BaseModel]) -> list[OpenApiParameter]:
    """For a query that is read into `model`. None of its fields may be required."""
    found = []
    for name, schema in model.model_json_schema()["properties"].items():
        given = schema.get("anyOf", [schema])[0]  # A query has no null.
        found.append(OpenApiParameter(name, given, description=schema.get("description", "")))
    return found


def documented(
    name: str,
    body: type[BaseModel] | None,
    replies: dict[int, Any],
    refusals: tuple[int, ...] = (),
    **more: Any,
) -> Callable[[View], View]:
    """Describes an endpoint for OpenAPI. Its docstring is the description."""
    statuses = sorted({400, 403, 404, 413, 429, 503, *refusals})
    errors = {status: OpenApiResponse(Error, _MEANINGS[status]) for status in statuses}
    return extend_schema(operation_id=name, request=body, responses=replies | errors, **more)


def handle_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, APIException):
        message = say("{detail}", detail=str(error.detail))  # DRF has its own catalogs.
        error = Refused(error.status_code, error.default_code, message)
    refusal = as_refusal(error)
    return Response(refusal.body, refusal.status, headers=refusal.headers) if refusal else None
