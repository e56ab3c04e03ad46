from django.urls import path

from games.book import views

_GAME = "mine/book/games/<code:game>/"

urlpatterns = [
    path("mine/book/", views.people, name="book"),
    path("mine/book/people.csv", views.people_csv, name="book-people-csv"),
    path("mine/book/games.csv", views.games_csv, name="book-games-csv"),
    path("mine/book/person/", views.person, name="book-person"),
    path("mine/book/unmerge/", views.unmerge, name="book-unmerge"),
    path("mine/book/games/", views.games, name="book-games"),
    path(f"{_GAME}leave-out/", views.leave_out, {"left_out": True}, name="book-leave-out"),
    path(f"{_GAME}put-back/", views.leave_out, {"left_out": False}, name="book-put-back"),
    path(f"{_GAME}delete/", views.delete, name="book-delete"),
]
