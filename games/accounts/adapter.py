import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.http import HttpRequest

from games.site.errors import Refused

logger = logging.getLogger(__name__)


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def get_client_ip(self, request: HttpRequest) -> str:
        """uvicorn has already weighed X-Forwarded-For, which anyone can send."""
        return str(request.META["REMOTE_ADDR"])

    def send_mail(self, *args: Any, **kwargs: Any) -> None:
        try:
            super().send_mail(*args, **kwargs)
        except OSError as error:
            logger.error("Mail could not be sent: %r", error)
            raise Refused(503, "no_mail", "The site can't send mail right now.") from None
