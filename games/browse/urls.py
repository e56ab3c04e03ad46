from django.urls import path

from games.browse import api, views

urlpatterns = [
    path("browse/", views.browse, name="browse"),
    path("r/<code:code>/listing/", views.listing, name="listing"),
    path("r/<code:code>/favorite/", views.favorite, name="favorite"),
    path("r/<code:code>/report/", views.report, name="report"),
    path("api/v1/rulesets/", api.Rulesets.as_view(), name="api-rulesets"),
    path("api/v1/rulesets/<code:code>/listing/", api.Listing.as_view(), name="api-listing"),
    path("api/v1/rulesets/<code:code>/reports/", api.Reports.as_view(), name="api-reports"),
]
