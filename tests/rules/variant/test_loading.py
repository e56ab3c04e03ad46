import json
import re
import subprocess
import sys

import jsonschema
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import PRESETS, InvalidRules, dump, load, preset, validate
from rules.groups.shapes import KINDS
from rules.stored.variants import restore
from rules.variant.loading import preset_text
from rules.variant.reading.nodes import has_comments
from rules.variant.reference import json_schema
from rules.variant.schema import SETTINGS
from tests.support.shared import shared
from tests.support.variants import variants

CLEAN = "name: Café\nhand_size: 9\nphases:\n  - run of 7\nscoring:\n  cards: {1-9: 3}\n"


def found(source):
    return [(problem.code, problem.path, problem.line) for problem in validate(source).problems]


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        b"\xef\xbb\xbf" + CLEAN.encode(),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace("é", "e\u0301"),
        CLEAN.replace("\n", "  \n\n"),
        f"\n```yaml\n{CLEAN}```\n",
        f"Here you go:\n```\n{CLEAN}```\nEnjoy!",
        CLEAN.replace("- run", "run"),
        f"---\n{CLEAN}...\n",
        CLEAN.replace("hand_size: 9", 'Hand-Size: " 9 "'),
        CLEAN.replace("hand_size: 9", "HAND SIZE: “9”"),
        CLEAN.replace("1-9", "1–9"),
        CLEAN.replace("1-9", "1 to 9"),
        CLEAN.replace("- run", "- Phase 1: run"),
        CLEAN.replace("- run", "Phase 1: run"),
        CLEAN.replace("phases:\n  -", "phases: |\n  1."),
        CLEAN + "deck: {Colours: [Yellow, red, BLUE, green]}\ngroups: {runs wrap: No}",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(typed):
    assert load(typed) == load(CLEAN)


def test_yaml_never_retypes_a_value():
    variant = load("name: No\ndescription: 1.10\nages: 010\nnotes:\n- Rule 1: no phones\n- null")
    assert (variant.name, variant.description, variant.ages) == ("No", "1.10", "010")
    assert variant.notes == ("Rule 1: no phones", "null")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("", ("empty", "", 1)),
        ("name: a\nphases: [run of 4", ("broken_yaml", "", 2)),
        ("deck:\n\twilds: 2", ("broken_yaml", "", 2)),
        ("name: a\n---\nname: b", ("broken_yaml", "", 3)),
        ("- run of 4", ("wrong_type", "", 1)),
        ("name: é".encode("latin-1"), ("not_utf8", "", 1)),
        ("name: a".encode("utf-16"), ("not_utf8", "", 1)),
        ("format: 2\nreverse: 4", ("format_too_new", "format", 1)),
        ("extends: quik", ("unknown_value", "extends", 1)),
        ("\nswap: yes", ("unknown_key", "swap", 2)),
        ("Name: a\nname: b", ("duplicate_key", "name", 2)),
        ("going_out: flaot", ("unknown_value", "going_out", 1)),
        ("wilds: 4", ("wrong_type", "wilds", 1)),
        ("players: 6-2", ("bad_value", "players", 1)),
        ("phases:\n- 2 sets of 3\n  run of 4", ("missing_dash", "phases.1", 2)),
        ("phases: {2: run of 4, 1: run of 5}", ("phase_order", "phases", 1)),
        ("phases: []", ("no_phases", "phases", 1)),
        ("phases:\n- run of 4\n- 3 sets of 4", ("phase_too_big", "phases.2", 3)),
        ("going_out: discard\nphases: [run of 11]", ("phase_too_big", "phases.1", 2)),
        ("wilds: {max_per_group: 0}\nphases: [set of 9]", ("phase_impossible", "phases.1", 2)),
        ("phases: [{needs: set of 9, max_wilds: 0}]", ("phase_impossible", "phases.1", 1)),
        ("players: 10\nhand_size: 11", ("deck_too_small", "players", 1)),
        ("deck:\n  numbers: 1-13", ("unscored_cards", "deck.numbers", 2)),
        ("scoring:\n cards:\n  1-9: 1\n  9: 2", ("scores_overlap", "scoring.cards.9", 4)),
        ("scoring: {cards: {wild: face}}", ("bad_value", "scoring.cards.wild", 1)),
        ("advance: {order: any, went_out: 2}", ("contradiction", "advance.order", 1)),
        ("advance: {went_out: 0, laid_down: 0}", ("never_ends", "advance", 1)),
        (
            "advance: {went_out: 0, laid_down: 0, missed_phase: -1, after_misses: 2}",
            ("never_ends", "advance", 1),
        ),
    ],
)
def test_each_error_has_its_code_path_and_line(source, expected):
    assert found(source) == [expected]
    with pytest.raises(InvalidRules):
        load(source)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("phases:\n- run of 4\n- R4", ("repeated_phase", "phases.2", 3)),
        ("deck: {skips: 0}\nskips: {stack: yes}", ("no_effect", "skips.stack", 2)),
        ("phases: |\n  Ours\n  run of 4", ("title_left_out", "phases", 1)),
        ("name: We are #1", ("cut_by_comment", "name", 1)),
        ("notes:\n- Rule 2: see #1", ("cut_by_comment", "notes.1", 2)),
    ],
)
def test_warnings_do_not_block(source, expected):
    assert found(source) == [expected]
    assert validate(source).variant is not None


def test_phases_without_dashes_stay_apart():
    assert len(load("phases:\n  2 sets of 3\n  run of 4").phases) == 2


def test_a_mistyped_key_hides_no_other_problem():
    problems = found("deck: {wilds: 0}\nphases: [set of 9]\nwilds: {swapp: yes}")
    assert [code for code, *_ in problems] == ["phase_impossible", "unknown_key"]


def test_every_problem_is_reported_at_once_in_plain_words():
    problems = validate("hand_sise: 10\nphases:\n- a run\n- 3 sets of 4\n").problems
    assert [problem.line for problem in problems] == [1, 3, 4]
    assert problems[0].params["nearest"] == "hand_size"
    assert problems[2].message == (
        "Phase 2 needs 12 cards, but a player holds at most 11. Shorten it, or deal 11."
    )


@pytest.mark.parametrize(
    ("source", "code", "number"),
    [
        ("#" * 65537, "too_big", "64"),
        ({"description": "é" * 40000}, "too_big", "64"),
        ("name: " + "[" * 30000, "too_deep", "10"),
        ("a: &a [1]\nb: [*a, *a]", "alias_or_tag", ""),
        ("name: !!python/name:os.system x", "alias_or_tag", ""),
        ({"phases": ["run of 4"] * 101}, "too_many_phases", "100"),
        ({"notes": ["a"] * 31}, "too_many_notes", "30"),
        ({"notes": ["a" * 501]}, "too_long", "500"),
        ("hand_size: 21", "out_of_range", "20"),
        ("players: 2-11", "out_of_range", "10"),
        ("deck: {numbers: 1-21}", "out_of_range", "20"),
        ("deck: {colors: [red, red, red, red, red, red, red]}", "out_of_range", "6"),
        ("deck: {copies: 11}", "deck_too_big", "500"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_limit_is_refused_with_its_number(source, code, number):
    (problem,) = validate(source).problems
    assert problem.code == code
    assert number in problem.message


def test_one_budget_of_steps_bounds_a_whole_validation(monkeypatch):
    monkeypatch.setattr("rules.variant.limits.SOLVER_STEPS", 100)
    assert [code for code, *_ in found("name: Classic again")] == ["too_hard_to_check"]


def test_a_file_merges_over_its_preset_key_by_key():
    variant = load("extends: Cutthroat\nscoring: {cards: {7: 70}}\nwilds: {swap: no}")
    costs = variant.costs
    assert (costs["R7"], costs["R8"], costs["W"]) == (70, 5, 50)
    assert (variant.wilds.swap, variant.wilds.take_from_discard) == (False, False)
    assert (variant.name, variant.description, variant.ages) == ("House rules", "", "12+")


def test_the_merged_form_is_the_one_the_api_promises():
    data = preset("classic").to_data()
    assert "extends" not in data
    assert (data["players"], data["game_end"]["max_rounds"]) == ("2-6", None)
    assert data["phases"][1]["needs"] == "set 3 + run 4"
    assert data["scoring"]["cards"]["10"] == 10


@pytest.mark.parametrize("name", PRESETS)
def test_each_preset_is_clean_and_fits_the_json_schema(name):
    checked = validate(preset_text(name))
    assert (checked.problems, checked.variant) == ((), preset(name))
    jsonschema.validate(json.loads(json.dumps(yaml.safe_load(preset_text(name)))), json_schema())
    jsonschema.validate(preset(name).to_data(), json_schema())


def test_the_json_schema_refuses_what_the_loader_does():
    for wrong in ({"hand_size": 21}, {"hand_sise": 10}, {"skips": {"target": "all"}}):
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(wrong, json_schema())


def test_expert_uses_all_six_kinds():
    kinds = {need.kind for phase in preset("expert").phases for need in phase.needs}
    assert kinds == set(KINDS) - {"cards"}


def test_the_shared_examples_give_what_their_first_lines_say():
    for path in shared("examples").glob("*.yaml"):
        promise = path.read_text("utf-8").splitlines()[0]
        errors = [p.line for p in validate(path.read_bytes()).problems if p.severity == "error"]
        assert bool(errors) == promise.startswith("# error"), path.name
        if "on line" in promise:
            lines = re.findall(r"\d+", re.sub(r"\(.*?\)", "", promise.partition(":")[0]))
            assert errors == [int(line) for line in lines], path.name


@given(variants(), st.sampled_from(PRESETS))
def test_load_dump_load_gives_the_same_variant(variant, extends):
    assert load(dump(variant, extends)) == load(variant.to_data()) == variant
    assert restore(variant.to_data()) == variant


KEYS = st.sampled_from(
    sorted(
        {part for path in SETTINGS for part in path.split(".")}
        | {"needs", "extends", "wild", "1-9"}
    )
)
LEAVES = (
    st.none()
    | st.booleans()
    | st.integers(-3, 25)
    | st.floats()
    | st.text(max_size=6)
    | st.sampled_from(["run of 4", "any", "face", "2-4", "half"])
)
TREES = st.recursive(
    LEAVES,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=12,
)
SCRAPS = st.lists(
    st.sampled_from([*"-:#[]{}&*!|>'\"?%, \n\t\x85\u2028\ufeff\x07é", "name", "phases", "```"]),
    max_size=25,
).map("".join)


@settings(max_examples=1000)
@given(
    st.binary()
    | st.text()
    | SCRAPS
    | st.dictionaries(KEYS, TREES)
    | st.dictionaries(KEYS, TREES).map(yaml.dump)
)
@pytest.mark.slow
def test_any_input_gives_rules_or_problems(source):
    result = validate(source)
    assert (result.variant is None) == any(p.severity == "error" for p in result.problems)
    json.dumps([problem.params for problem in result.problems], allow_nan=False)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("name: a # b", True),
        ("# a\nname: b", True),
        ("name: 'a # b'", False),
        ("notes: |\n  # a\n", False),
    ],
)
def test_comments_are_told_from_text(text, expected):
    assert has_comments(text) == expected


def test_an_unquoted_null_leaves_a_setting_blank():
    variant = load("name: null\nnotes: ~\ndeck: null\nphases: [{needs: run of 4, name: null}]")
    assert (variant.name, variant.notes, variant.phase(1).name) == ("House rules", (), None)


@pytest.mark.parametrize("escape", [r"\ud83c", r"\U00110000", r"\UFFFFFFFF", r"\q"])
def test_an_escape_that_is_no_character_is_a_problem(escape):
    assert found(f'ages: 7+\nname: "a{escape}"') == [("broken_yaml", "", 2)]


def test_tabs_between_words_and_a_question_in_brackets_are_read():
    variant = load("name:\tOur\trules\t\nphases:\n-\t{needs: run of 4,\tname: Why? No}\t# Ours")
    assert (variant.name, variant.phase(1).name) == ("Our rules", "Why? No")


def test_rules_load_where_pyyaml_has_no_c_parser():
    script = (
        "import sys; sys.modules['yaml._yaml'] = None; import rules, yaml;"
        "print(yaml.__with_libyaml__, rules.load('extends: quick').phase(4).text)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "False 1 run of 7\n"


@pytest.mark.parametrize(("key", "most"), [("phases", 100), ("notes", 30)])
def test_a_list_far_past_its_limit_is_refused_before_the_rest_is_read(key, most):
    (problem,) = validate(f"name: Ours\n{key}: [" + "a," * 2000 + '"never closed').problems
    assert (problem.code, problem.path, problem.line) == (f"too_many_{key}", key, 2)
    assert problem.params == {"limit": most}
