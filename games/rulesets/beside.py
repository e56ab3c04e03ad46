"""What the apps above this one show after the bots' figures."""

from django.dispatch import Signal
from django.http import HttpRequest

from games.rulesets.models import Revision

# Sent with the `request` and the `revision`. A receiver gives HTML, or nothing.
beside_playtest = Signal()


def panels(request: HttpRequest, revision: Revision) -> list[str]:
    replies = beside_playtest.send(Revision, request=request, revision=revision)
    return [html for _, html in replies if html]
