import pytest
from babel.messages import Message

from games.site.languages import catalogs, upkeep
from games.site.languages.sources import Source, sources

HELLO, CARDS = Source("Hello, {name}."), Source("{n} card", "{n} cards")
RIGHT = [Message(HELLO.one, "Hallo, {name}."), Message(CARDS[:2], ("eine Karte", "{n} Karten"))]


@pytest.fixture
def faults_of(settings, tmp_path):
    settings.TRANSLATIONS = tmp_path

    def faults(*entries, wanted=(HELLO, CARDS)):
        upkeep.write("de", "site", entries)
        return [fault for _, fault in upkeep.faults("de", {"site": list(wanted)})]

    return faults


def test_a_whole_catalog_has_no_faults(faults_of):
    assert faults_of(*RIGHT, Message(HELLO.one, "Grüß dich.", context="short")) == []


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        (Message(HELLO.one, ""), "isn't translated"),
        (Message(HELLO.one, "Hallo, {name}.", flags=["fuzzy"]), "isn't translated"),
        (Message(HELLO.one, "Hallo, {nam}."), "has no {nam} to fill in"),
        (Message(HELLO.one, "Hallo."), "leaves out {name}"),
        (Message(HELLO.one, "Hallo, {name."), "has a stray brace"),
        (Message(HELLO.one, "Hallo, {name:dem}."), "asks for a form, dem, that nothing has"),
        (Message(HELLO.one, 'Hallo, "{name}".'), "has other markup"),
        (Message(HELLO.one, "Hallo, <b>{name}</b>."), "has other markup"),
    ],
)
def test_a_slip_is_named(faults_of, entry, fault):
    (found,) = faults_of(entry, RIGHT[1])
    assert found.startswith(f"'Hello, {{name}}.' {fault}")


def test_changing_the_english_leaves_one_missing_and_one_stale(faults_of):
    assert faults_of(*RIGHT, wanted=[Source("Hi, {name}."), CARDS]) == [
        "'Hi, {name}.' is missing.",
        "'Hello, {name}.' is no longer in the source.",
    ]


def test_two_parts_must_agree(faults_of):
    upkeep.write("de", "book", [Message(HELLO.one, "Servus, {name}.")])
    assert "differs from book's" in faults_of(*RIGHT)[-1]


def test_an_update_keeps_wordings_and_forms_and_borrows_from_other_parts(faults_of):
    form = Message(HELLO.one, "Grüß dich.", context="short")
    faults_of(*RIGHT, form, Message("Gone", "Weg"))
    wanted = {"site": [HELLO, Source("New")], "book": [CARDS]}
    upkeep.update("de", wanted, ["site", "book"])
    assert [(each.context, each.string) for each in catalogs.entries("de", wanted)] == [
        (None, "Hallo, {name}."),
        ("short", "Grüß dich."),
        (None, ""),
        (None, ("eine Karte", "{n} Karten")),
    ]


def test_messages_are_found_in_python_scripts_templates_and_presets():
    found = sources()
    assert Source("Try again in {n} second.", "Try again in {n} seconds.") in found["site"]
    assert Source("Skip to the content") in found["site"]
    assert Source("Get my private link") in found["site"]
    assert Source("{n} point", "{n} points") in found["site.scripts"]
    assert Source("Kids") in found["presets"]
