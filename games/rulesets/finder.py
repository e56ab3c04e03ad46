"""“Find a rule”, and the settings that the editor offers beside notes."""

from drf_spectacular.utils import OpenApiParameter
from pydantic import BaseModel, Field
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.site.access import limits
from games.site.api.endpoints import documented
from rules import preset
from rules.language import reader
from rules.variant.loading import Validation
from rules.variant.settings import Setting
from rules.words import finding

TEXT = OpenApiParameter(
    "q",
    str,
    description="A rule, in the language of `Accept-Language` or in English. "
    f"The first {finding.LONGEST} characters are read.",
)


class FoundSetting(BaseModel):
    path: str = Field(description="Its key in a rules file, such as `wilds.swap`.")
    question: str = Field(description="As the editor asks it.")


class FoundSettings(BaseModel):
    settings: list[FoundSetting] = Field(max_length=finding.MOST_FOUND)


class Settings(APIView):
    @documented("find_settings", None, {200: FoundSettings}, parameters=[TEXT])
    def get(self, request: Request) -> Response:
        """The settings for a rule in your own words, best first. None, if nothing fits."""
        limits.CHECKS.spend(limits.address_of(request))
        found = finding.find(request.GET.get("q", ""), reader())
        return Response({"settings": [*map(_shown, found)]})


def beside_notes(checked: Validation) -> list[dict[str, str]]:
    draft, base = checked.draft, preset(checked.extends)
    if draft is None:
        return []
    offers = ((note, finding.offer_for(note, draft, base, reader())) for note in draft.notes)
    return [{"note": note, **_shown(setting)} for note, setting in offers if setting]


def _shown(setting: Setting) -> dict[str, str]:
    return {"path": setting.path, "question": setting.terms.question}
