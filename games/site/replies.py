"""The ways out, other than a page, at which words take their reader's language."""

from collections.abc import Mapping
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, JsonResponse
from rest_framework.renderers import JSONRenderer

from rules.messages import Words, translated


def json_reply(data: Mapping[str, Any], **options: Any) -> JsonResponse:
    return JsonResponse(translated(data), **options)


def tell(request: HttpRequest, news: Words, tags: str = "") -> None:
    """On the next page."""
    messages.success(request, translated(news), tags)


class ApiRenderer(JSONRenderer):
    def render(self, data: Any, *args: Any, **options: Any) -> bytes:
        return super().render(translated(data), *args, **options)
