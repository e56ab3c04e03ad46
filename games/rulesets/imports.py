"""Lists and files that people bring into the editor."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from games.site.access import limits
from games.site.replies import json_reply
from rules.variant.opening import NotRules, open_file
from rules.variant.reading.lists import PhaseList, read_list
from rules.variant.reading.nodes import decode


@require_POST
def pasted(request: HttpRequest) -> HttpResponse:
    limits.CHECKS.spend(limits.address_of(request))
    return json_reply(_as_json(read_list(decode(request.POST.get("text", "")))))


@require_POST
def upload(request: HttpRequest) -> HttpResponse:
    """The body is a file: rules in YAML or JSON, or a list, which is also given as if pasted."""
    limits.CHECKS.spend(limits.address_of(request))
    try:
        text, found = open_file(request.body)
    except NotRules as refusal:
        return json_reply({"code": refusal.code, "message": refusal.message}, status=422)
    return json_reply({"yaml": text, **(_as_json(found) if found else {})})


def _as_json(found: PhaseList) -> dict[str, object]:
    """Where a table gave nicknames or other keys, `details` holds them, one mapping a phase."""
    more = {"details": found.details} if any(found.details) else {}
    return {"title": found.title, "phases": found.phases, **more}
