from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class AccountsConfig(AppConfig):
    name = "games.accounts"

    def ready(self) -> None:
        from games.accounts.services import claim_guest_things

        user_logged_in.connect(claim_guest_things)
