from typing import Any

from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path, re_path, register_converter

from games.scorepads.consumer import ScorepadConsumer
from games.site.codes import CodeConverter
from games.site.live.consumer import NoSuchSocket
from games.tables.consumer import TableConsumer

register_converter(CodeConverter, "code")
# Django's own sign-in page has no limit on attempts.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

urlpatterns = [
    path("", include("games.rulesets.urls")),
    path("", include("games.browse.urls")),
    path("", include("games.tables.urls")),
    path("", include("games.scorepads.urls")),
    path("", include("games.book.urls")),
    path("", include("games.accounts.urls")),
    path("", include("games.site.urls")),
    path("admin/", admin.site.urls),
]
SOCKETS: dict[str, Any] = {
    "ws/tables/<code:code>/": TableConsumer.as_asgi(),
    "ws/scorepads/<code:code>/": ScorepadConsumer.as_asgi(),
}
_no_such_socket: Any = NoSuchSocket.as_asgi()
socket_patterns: list[Any] = [
    *(path(route, consumer) for route, consumer in SOCKETS.items()),
    re_path("", _no_such_socket),
]

handler400 = "games.site.errors.bad_request"
handler403 = "games.site.errors.forbidden"
handler404 = "games.site.errors.not_found"
handler500 = "games.site.errors.server_error"
