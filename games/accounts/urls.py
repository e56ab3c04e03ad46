from django.urls import include, path

from games.accounts import views

urlpatterns = [
    path("mine/", views.mine, name="mine"),
    path("mine/export/", views.export, name="export"),
    path("join/", views.join, name="join"),
    path("accounts/delete/", views.delete_account, name="delete-account"),
    path("accounts/", include("allauth.account.urls")),
]
