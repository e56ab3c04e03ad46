from django.apps import AppConfig
from django.db.models.signals import post_migrate


class BrowseConfig(AppConfig):
    name = "games.browse"

    def ready(self) -> None:
        from games.browse import receivers

        post_migrate.connect(receivers.list_presets, sender=self)
