from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.http import HttpRequest

from games.rulesets.models import Ruleset

if TYPE_CHECKING:
    RulesetAdminBase = admin.ModelAdmin[Ruleset]
else:
    RulesetAdminBase = admin.ModelAdmin


@admin.register(Ruleset)
class RulesetAdmin(RulesetAdminBase):
    """Find a sheet by its code, and tick "Taken down". Games that use it play on."""

    list_display = ["code", "name", "updated", "listed", "barred", "taken_down"]
    list_filter = ["listed", "barred", "taken_down"]
    search_fields = ["=code", "name"]
    fields = ["code", "name", "listed", "barred", "taken_down"]
    readonly_fields = ["code", "name", "listed"]
    show_full_result_count = False

    def save_model(self, request: HttpRequest, obj: Ruleset, form: Any, change: bool) -> None:
        obj.save(update_fields=["barred", "taken_down"])

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Ruleset | None = None) -> bool:
        return False
