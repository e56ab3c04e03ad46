from django.urls import include, path

from games.accounts import views
from games.accounts.moving import views as moving_views

urlpatterns = [
    path("mine/", views.mine, name="mine"),
    path("mine/rules/", views.all_rules, name="my-rules"),
    path("mine/tables/", views.all_tables, name="my-tables"),
    path("mine/scorepads/", views.all_scorepads, name="my-scorepads"),
    path("mine/favorites/", views.all_favorites, name="my-favorites"),
    path("mine/export/", moving_views.export, name="export"),
    path("mine/import/", moving_views.import_file, name="import"),
    path("mine/seats/<int:seat_id>/", views.take_seat, name="take-seat"),
    path("join/", views.join, name="join"),
    path("accounts/email/", views.change_email, name="account_email"),  # In place of allauth's.
    path("accounts/delete/", views.delete_account, name="delete-account"),
    path("accounts/", include("allauth.account.urls")),
]
