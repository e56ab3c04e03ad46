from allauth.account.signals import password_changed, password_reset
from django.apps import AppConfig
from django.conf import settings
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import post_delete, pre_save


class AccountsConfig(AppConfig):
    name = "games.accounts"

    def ready(self) -> None:
        from games.accounts import services
        from games.accounts.moving import claims

        user_logged_in.connect(services.claim_guest_things)
        password_reset.connect(services.sign_out_everywhere)
        password_changed.connect(services.sign_out_elsewhere)
        pre_save.connect(services.lower_email, sender=settings.AUTH_USER_MODEL)
        for model in ("rulesets.Ruleset", "scorepads.Scorepad"):
            post_delete.connect(claims.retire, sender=model)
