import json

from games.scorepads import paper
from games.scorepads.models import Scorepad
from games.scorepads.paper import Paper
from rules.stored.upgrades import Chain
from tests.support.server import ROOT

BLANK = {"names": ["Ann", "Ben"], "starters": 2, "order": [0, 1], "dealer": 0, "entries": []}


def without_docstrings(schema):
    return {key: value for key, value in schema.items() if key != "description"}


def test_the_stored_types_are_those_of_their_format():
    """If this fails, put the type back, or else start the next format."""
    pinned = ROOT / f"tests/fixtures/format-{paper.UPGRADES.newest}/paper-schema.json"
    now = json.loads(json.dumps(Paper.model_json_schema()), object_hook=without_docstrings)
    assert now == json.loads(pinned.read_text("utf-8"))


def test_a_paper_takes_the_steps_after_its_format_once(monkeypatch):
    monkeypatch.setattr(paper, "UPGRADES", Chain(lambda old: old | {"dealer": old["dealer"] + 1}))
    defaults = {"drawn": {}, "began": None, "stop_at": None, "pages": []}
    upgraded = BLANK | defaults | {"format": 2, "dealer": 1}
    for stored in (BLANK, BLANK | {"format": 1}, upgraded):
        assert Paper.read(stored).to_data() == upgraded


def test_papers_of_format_2_add_up_as_they_did_and_play_on(api):
    for line in (ROOT / "tests/fixtures/format-2/papers.jsonl").read_text("utf-8").splitlines():
        known = json.loads(line)
        pad = api.pad(known["preset"])
        Scorepad.objects.filter(code=pad.code).update(paper=known["paper"])
        view = pad.view()
        players = [[p["name"], p["phase"], p.get("remaining"), p["score"]] for p in view["players"]]
        assert (players, view["winners"]) == (known["players"], known["winners"])
        assert pad.act("rematch").status_code == 200
