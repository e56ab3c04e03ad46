from typing import TYPE_CHECKING

from django.contrib import admin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import Truncator

from games.browse.models import REASONS, Report
from games.rulesets.models import Ruleset
from rules import PRESETS

if TYPE_CHECKING:
    ReportAdminBase = admin.ModelAdmin[Report]
else:
    ReportAdminBase = admin.ModelAdmin


@admin.register(Report)
class ReportAdmin(ReportAdminBase):
    """Those that wait come first. Either step against a sheet can be undone under Rulesets."""

    list_display = ["created", "sheet", "why", "excerpt", "state", "reviewed"]
    list_filter = ["reviewed"]
    list_select_related = ["ruleset"]
    ordering = ["reviewed", "-pk"]
    fields = ["created", "sheet", "why", "details", "state", "reviewed"]
    readonly_fields = ["created", "sheet", "why", "details", "state"]
    actions = ["dismiss", "take_off_the_list", "take_down"]

    def sheet(self, report: Report) -> str:
        """As it was when it was reported."""
        url = reverse("sheet", args=[report.ruleset.code, report.revision])
        return format_html('<a href="{}">{}</a>', url, report.ruleset.name)

    def why(self, report: Report) -> str:
        return REASONS[report.reason]

    @admin.display(description="details")
    def excerpt(self, report: Report) -> str:
        return Truncator(report.details).chars(120)

    def state(self, report: Report) -> str:
        ruleset = report.ruleset
        states = {
            "Taken down": ruleset.taken_down,
            "Kept off the list": ruleset.barred,
            "Listed": ruleset.is_public,
            "Unlisted": True,
        }
        url = reverse("admin:rulesets_ruleset_change", args=[ruleset.pk])
        return format_html('<a href="{}">{}</a>', url, next(filter(states.get, states)))

    @admin.action(description="Dismiss: leave the rules as they are", permissions=["change"])
    def dismiss(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        self.message_user(request, f"Reports reviewed: {reports.update(reviewed=True)}.")

    @admin.action(description="Keep the rules off the list", permissions=["change"])
    def take_off_the_list(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        self._act(request, reports, "barred")

    @admin.action(description="Take the sheet down: its link stops too", permissions=["change"])
    def take_down(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        if reports.filter(ruleset__code__in=PRESETS).exists():
            self.message_user(request, "The site needs its presets. Nothing was done.", "error")
        else:
            self._act(request, reports, "taken_down")

    @transaction.atomic
    def _act(self, request: HttpRequest, reports: QuerySet[Report], flag: str) -> None:
        """It settles all the reports about those rules."""
        rulesets = list(Ruleset.objects.filter(pk__in=reports.values("ruleset")))
        for ruleset in rulesets:
            setattr(ruleset, flag, True)
            ruleset.save(update_fields=[flag])
        self.dismiss(request, Report.objects.filter(ruleset__in=rulesets, reviewed=False))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
