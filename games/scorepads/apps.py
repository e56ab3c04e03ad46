from django.apps import AppConfig


class ScorepadsConfig(AppConfig):
    name = "games.scorepads"

    def ready(self) -> None:
        from games.scorepads import receivers  # noqa: F401
