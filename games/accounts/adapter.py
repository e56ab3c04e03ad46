"""allauth, made to trust nothing in a request's headers, which anyone can set."""

from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from django.http import HttpRequest
from django.urls import reverse

from games.accounts import mail
from games.site.hosting import links
from rules.messages import say, translated


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    @property
    def error_messages(self) -> dict[str, str]:
        # If the reply to a sign-up goes astray, a guest's games have moved to the account already.
        taken = say(
            "That address has an account. If you have just made it, sign in: your games are there."
        )
        return {**super().error_messages, "email_taken": translated(taken)}

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("mine")

    def get_client_ip(self, request: HttpRequest) -> str:
        """uvicorn has already weighed X-Forwarded-For."""
        return str(request.META["REMOTE_ADDR"])

    def get_reset_password_from_key_url(self, key: str) -> str:
        return links.own_address() + str(
            urlsplit(super().get_reset_password_from_key_url(key)).path
        )

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """allauth's own has the Host header in it, so each port would get its own ten tries."""
        return str(credentials.get("email") or credentials.get("username", "")).lower()

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        shown = context | {"email": email, "site_url": links.own_address()}
        mail.send(self.render_mail(template_prefix, email, shown))
