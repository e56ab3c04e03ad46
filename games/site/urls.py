from django.urls import path
from drf_spectacular.views import SpectacularJSONAPIView

from games.site import views
from games.site.api import docs
from games.site.languages import views as languages

urlpatterns = [
    path("health/", views.health, name="health"),
    path("claim/", views.claim, name="claim"),
    path("language/", languages.switch, name="language"),
    path("words/<slug:language>.js", languages.words, name="words"),
    path("offline/", views.offline, name="offline"),
    path("offline-worker.js", views.service_worker, name="offline-worker"),
    path("api/v1/schema/", SpectacularJSONAPIView.as_view(), name="api-schema"),
    path("api/v1/docs/", docs.docs, name="api-docs"),
]
