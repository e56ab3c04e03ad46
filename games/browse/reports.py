"""Telling the site's owner about an entry. A report changes nothing until they have read it."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, StrictStr

from games.browse.models import Report
from games.browse.plays import digest
from games.rulesets import services as rulesets
from games.rulesets.models import Ruleset
from games.site.access import limits
from games.site.errors import Refused
from rules.messages import say
from rules.variant.setting_types import Text

LONGEST_DETAILS = 1000


class Complaint(BaseModel):
    reason: Literal["offensive", "spam", "private", "other"]
    details: Annotated[StrictStr, AfterValidator(Text(LONGEST_DETAILS, lines=True).parse)] = ""


def reportable(code: str) -> Ruleset:
    ruleset = rulesets.find(code)
    if not ruleset.is_public:
        raise Refused(409, "not_listed", say("These rules aren't on the list."))
    return ruleset


def file(ruleset: Ruleset, complaint: Complaint, address: str) -> None:
    limits.REPORTS.spend(address)
    said = {"ruleset": ruleset, "revision": ruleset.newest, **complaint.model_dump()}
    key = digest(ruleset.pk, ruleset.newest, address, complaint.model_dump())
    Report.objects.get_or_create(digest=key, defaults=said)
