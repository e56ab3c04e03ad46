from django.test import Client

from tests.games.book.playing import game, hold, lines, merge, records


def separate(client, name):
    assert client.post("/mine/book/unmerge/", {"name": name}).status_code == 302


def test_case_and_spacing_make_no_difference(api, client):
    for name in ("Mary Ann", "mary  ann", "MARYANN"):
        game(api, client, f"{name},Ben")
    assert lines(client) == {"Mary Ann": (3, 3), "Ben": (0, 3)}


def test_two_in_one_game_are_two_however_alike_their_names(api, client):
    game(api, client, "Jo Ann,Joann")
    assert lines(client) == {"Jo Ann": (1, 1), "Joann (2)": (0, 1)}


def test_a_merge_adds_two_names_together_once_and_can_be_undone(api, client):
    game(api, client, "Mum,Ben")
    game(api, client, "Ben,Ann")
    apart = lines(client)
    for name, into in [("Mum", " ann"), ("Mum", "Ann"), ("Ann", "Mum")]:
        assert merge(client, name, into).url == "/mine/book/person/?name=Ann#main"
        assert lines(client) == {"Ann": (1, 2), "Ben": (1, 2)}
    assert records(client, "Ben") == {"Ann": (1, 1, 0)}
    assert records(client, "Mum") == {"Ben": (1, 1, 0)}
    for _ in range(2):
        separate(client, "Mum")
        assert lines(client) == apart


def test_each_link_of_a_chain_is_undone_alone(api, client):
    for name in ("Annie", "Mum", "Ann"):
        game(api, client, f"{name},Ben")
    merge(client, "Annie", "Mum")
    merge(client, "Mum", "Ann")
    assert lines(client)["Ann"] == (3, 3)
    separate(client, "Mum")
    assert lines(client) == {"Mum": (2, 2), "Ann": (1, 1), "Ben": (0, 3)}


def test_a_merge_that_makes_no_sense_is_refused_and_keeps_what_was_typed(api, client):
    for players in ("Mum,Ben", "Annabel,Ben", "Cy,Ben"):
        game(api, client, players)
    before = lines(client)
    for into, said in {
        "Anabel": "Did you mean “Annabel”?",
        "ben": "played each other in 1 game",
        "MUM": "the same name",
        " ": "Type the other name",
    }.items():
        page = merge(client, "Mum", into)
        assert (page.status_code, page.context["into"]) == (422, into)
        assert said in page.text
    assert merge(client, "Mum", "\0").status_code == 422
    assert lines(client) == before
    merge(client, "Mum", "Annabel")
    assert "Mum counts as Annabel already" in merge(client, "Mum", "Cy").text


def test_merged_names_that_later_meet_stay_apart_in_that_game_and_the_book_says_so(api, client):
    game(api, client, "Annie,Ben")
    game(api, client, "Ann,Ben")
    merge(client, "Annie", "Ann")
    game(api, client, "Annie,Ann")
    assert lines(client) == {"Ann": (2, 3), "Annie": (1, 1), "Ben": (0, 2)}
    assert "Except in 1 game that both played in" in client.get("/mine/book/").text


def test_a_merge_is_in_one_book_only(api, client):
    friend = Client()
    hold(friend, game(api, client, "Mum,Ben").key, game(api, client, "Ann,Ben").key)
    merge(client, "Mum", "Ann")
    assert set(lines(friend)) == {"Mum", "Ann", "Ben"}
