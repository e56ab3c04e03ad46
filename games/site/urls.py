from django.urls import path
from drf_spectacular.views import SpectacularJSONAPIView

from games.site import api_docs, views

urlpatterns = [
    path("health/", views.health, name="health"),
    path("claim/", views.claim, name="claim"),
    path("offline-worker.js", views.service_worker, name="offline-worker"),
    path("api/v1/schema/", SpectacularJSONAPIView.as_view(), name="api-schema"),
    path("api/v1/docs/", api_docs.docs, name="api-docs"),
]
