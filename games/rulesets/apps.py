from django.apps import AppConfig
from django.db.models.signals import post_migrate


class RulesetsConfig(AppConfig):
    name = "games.rulesets"

    def ready(self) -> None:
        from games.rulesets.services import store_presets

        post_migrate.connect(store_presets, sender=self)
