from django.apps import AppConfig


class BookConfig(AppConfig):
    name = "games.book"

    def ready(self) -> None:
        from games.book import receivers  # noqa: F401
