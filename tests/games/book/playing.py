"""Games for a book, and what its pages say of them."""

from games.book import contents, tallies
from games.book.models import Book, Tally

OUT = {"laid_down": True, "went_out": True}


def down(points):
    return {"laid_down": True, "points": points}


def stuck(points):
    return {"points": points}


def hold(client, *keys):
    for key in keys:
        assert client.post("/claim/", {"key": key, "switch": "yes"}).status_code == 200


def game(api, client, players, *rounds, rules="classic", end=True):
    """With no rounds given, one that the first player wins."""
    pad = api.pad(rules, players.split(","))
    hold(client, pad.key)
    for results in rounds or [[OUT, *(stuck(50 + 5 * n) for n in range(players.count(",")))]]:
        response = pad.enter(*results, overrule=True)
        assert response.status_code == 201, response.content
    if end and pad.view()["status"] != "finished":
        assert pad.act("end").status_code == 200
    return pad


def lines(client, rules="", fields="wins games"):
    """Every look also checks that the running sums are what adding up afresh would give."""
    people = client.get("/mine/book/", {"rules": rules}).context["page"].items
    kept = _sums()
    for book in Book.objects.all():
        tallies.recounted(book).save()
    assert kept == _sums()
    return {each.name: tuple(getattr(each, field) for field in fields.split()) for each in people}


def _sums():
    return {(t.book_id, t.ruleset, t.person): t.counts for t in Tally.objects.all()}


def records(client, name):
    found = client.get("/mine/book/person/", {"name": name}).context["records"]
    return {each.name: each[1:] for each in found}


def merge(client, name, into):
    return client.post(f"/mine/book/person/?name={name}", {"into": into})


def act(client, game, action):
    return client.post(f"/mine/book/games/{game.code}/{action}/", follow=True)


def everything_stored():
    books = Book.objects.all()
    entries = [entry.stored for book in books for entry in contents.entries(book)]
    return str([list(books.values()), entries, list(Tally.objects.values())]).casefold()
