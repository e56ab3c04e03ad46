from django.urls import path

from games.scorepads import api, views
from games.site.access.guard import takes_a_code
from games.site.api import keys

urlpatterns = [
    path("r/<code:code>/score/", views.open_scorepad, name="open-scorepad"),
    path("s/<code:code>/", views.scorepad, name="scorepad"),
    path("s/<code:code>/scores.csv", views.scores, name="scorepad-csv"),
    path("s/<code:code>/qr.png", views.qr_code, {"kind": "png"}, name="scorepad-png"),
    path("s/<code:code>/qr.svg", views.qr_code, {"kind": "svg"}, name="scorepad-svg"),
    path("api/v1/scorepads/", takes_a_code(api.Scorepads.as_view()), name="api-scorepads"),
    path("api/v1/scorepads/<code:code>/", api.OneScorepad.as_view(), name="api-scorepad"),
    path("api/v1/scorepads/<code:code>/rounds/", api.Rounds.as_view(), name="api-rounds"),
    path(
        "api/v1/scorepads/<code:code>/rounds/<int:number>/",
        api.OneRound.as_view(),
        name="api-round",
    ),
    path("api/v1/scorepads/<code:code>/actions/", api.Actions.as_view(), name="api-pad-actions"),
    *keys.routes("api/v1/scorepads/<code:code>/", "scorepad", api.held),
    path("api/v1/scorepads/<code:code>/referee/", api.Referee.as_view(), name="api-pad-referee"),
]
