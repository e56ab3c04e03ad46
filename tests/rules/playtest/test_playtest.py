import pytest

from rules import bot_move, load, preset
from rules.groups.qualities import PLAIN
from rules.playtest import advice
from rules.playtest.design import surprise
from rules.playtest.figures import dealt_chance_of, outcomes_of, turns_of
from rules.playtest.games import play_game
from rules.playtest.jobs import dealt_job
from rules.playtest.phases import MOST_TURNS, turns_to_make
from rules.playtest.report import Playtest
from tests.support.positions import PICK_UP, discard, hit, position

CLASSIC = preset("classic")
EXACT_PERCENT = [18.2752, 29.8093, 5.3418, 15.5690, 6.4882, 1.9926, 0.3321, 2.7672, 3.1123, 0.3523]


@pytest.fixture(scope="module")
def classic():
    return Playtest(CLASSIC, 4).run()


def dealt_chance(variant, phase, seed):
    job = dealt_job(variant, phase, seed)
    return dealt_chance_of(job, job.run())


def turns(job):
    return turns_of(job.run()).mean


def test_ordinary_rules_are_not_cut_short(classic):
    assert {(row["play_outs"], row["deals"]) for row in classic["phases"]} == {(2000, 100_000)}
    assert (classic["games"], classic["cut_short"], classic["play_outs"]) == (150, False, 2000)
    assert advice.cut_note(classic, CLASSIC) is None


def test_dealt_chances_match_the_exact_figures(classic):
    for row, exact in zip(classic["phases"], EXACT_PERCENT, strict=True):
        assert row["dealt_chance"] * 100 == pytest.approx(exact, rel=0.1, abs=0.1)


def test_hard_needs_49_turns_or_fewer(classic):
    assert sum(row["mean_turns"] for row in classic["phases"]) <= 49


def test_classic_takes_as_long_as_its_box_says(classic):
    assert 60 <= classic["minutes"]["median"] <= 90
    assert (classic["unfinished_games"], classic["warnings"]) == (0, [])


@pytest.mark.slow
def test_each_level_beats_the_one_below():
    for better, worse, share in (("normal", "easy", 0.65), ("hard", "normal", 0.55)):
        games = [(seat, seed) for seed in range(500) for seat in (0, 1)]
        lineups = ([better, worse], [worse, better])
        wins = sum(
            play_game(CLASSIC, lineups[seat], seed).winners == (seat,) for seat, seed in games
        )
        assert wins / len(games) >= share


def test_the_same_rules_and_seed_give_the_same_result():
    def games(name, seed):
        return Playtest(load(f"name: {name}\nextends: kids"), 3, games=5, seed=seed).games_jobs[0]

    assert games("a", 1).key == games("b", 1).key
    assert outcomes_of(games("a", 1).run()) == outcomes_of(games("b", 1).run())
    assert outcomes_of(games("a", 1).run()) != outcomes_of(games("a", 2).run())


def test_changing_one_phase_keeps_the_other_phases_cached():
    before = Playtest(load("phases: [run of 5, set of 4]"), 4).turns_jobs
    after = Playtest(load("phases: [run of 6, run of 5]\nscoring: {cards: 1}"), 4).turns_jobs
    assert before[0].key == after[1].key != after[0].key


def test_judged_words_change_no_figure_and_conditions_do():
    phases = ["run 5", {"needs": "run 5", "judged": "Alternate colors."}, "run 5, no Wilds"]
    plain, judged, harder = Playtest(load({"phases": phases}), 4).turns_jobs
    assert plain.key == judged.key
    assert turns(plain) + 1 < turns(harder)


def test_a_hopeless_phase_is_bounded_and_warned_of():
    variant = load("""
        deck: {copies: 1, wilds: 0}
        players: 2-4
        phases: [color run of 11]
        stalemate_turns: 3""")
    assert dealt_chance(variant, variant.phase(1), 0) == 0
    assert turns_to_make(variant, variant.phase(1), "hard", 0, 50)[0] <= MOST_TURNS
    report = Playtest(variant, 4, games=2).run()
    assert report["unfinished_games"] == 2
    assert report["warnings"][0] == "Phase 1 is harder than any classic phase."
    assert "Most rounds end with no one out." in report["warnings"]


@pytest.mark.parametrize(
    ("chance", "text"), [(0, "under 1 in 1,000"), (0.0033, "1 in 300"), (0.183, "18%")]
)
def test_chances_in_words(chance, text):
    assert advice.chance_text(chance) == text


@pytest.mark.parametrize(
    ("minutes", "text"), [(9, "9 minutes"), (71, "70 minutes"), (178, "3 hours"), (150, "2½ hours")]
)
def test_lengths_in_words(minutes, text):
    assert advice.duration_text(minutes) == text


@pytest.mark.slow
def test_a_surprise_is_valid_rising_and_fits_the_evening():
    variant = load({"phases": surprise(CLASSIC, 45, "medium", ["set", "run"], 4, "hard", seed=3)})
    playtest = Playtest(variant, 4)
    minutes = sorted(game.minutes for job in playtest.games_jobs for game in outcomes_of(job.run()))
    means = [*map(turns, playtest.turns_jobs)]
    assert minutes[len(minutes) // 2] == pytest.approx(45, rel=0.2)
    assert means == sorted(means)
    assert {need.kind for phase in variant.phases for need in phase.needs} <= {"set", "run"}


@pytest.mark.slow
def test_a_surprise_with_twists_keeps_them_in_its_words():
    texts = surprise(CLASSIC, 40, "easy", ["set", "run"], 3, "hard", seed=1, twists=True)
    phases = load({"phases": texts}).phases
    assert [phase.wording for phase in phases] == texts
    assert any(need.qualities != PLAIN for phase in phases for need in phase.goal.needs)


def move(level, hands, groups=(), **where):
    return bot_move(position(hands, groups, **where).view(0), level)


def test_a_bot_takes_the_discard_that_it_needs():
    assert move("normal", ["R7 B7 R9 B9 R1", "B1"], step="draw", discards="G7") == PICK_UP
    assert move("normal", ["R7 B7 R9 B9 R1", "B1"], step="draw", discards="G3") != PICK_UP


def test_a_bot_skips_whoever_is_nearest_to_going_out():
    assert move("normal", ["S R1", "B1 B2 B3", "B4"], [[], [], ["R7 B7 G7"]]) == discard("S", 2)


def test_a_bot_puts_a_wild_at_the_end_that_opens_the_way():
    assert move("normal", ["W R2 R12", "B1"], [["R4 R5 R6"]]) == hit("W", end="low")


def test_hard_sheds_points_when_someone_is_about_to_go_out():
    hand, down = "R7 B7 G7 R3 B3 R12 B12 R1", [[], ["R5 B5 G5"]]
    assert move("hard", [hand, "B1 B2 B4 B6"], down) == discard("R1")
    assert move("hard", [hand, "B1"], down).card in {"R12", "B12"}


def test_hard_does_not_feed_the_next_player():
    hands, groups = ["R12 R1", "B1"], [["R7 B7 G7"], ["B12 G12 Y12"]]
    where = {"rules": "hitting: {targets: own}"}
    assert move("normal", hands, groups, **where) == discard("R12")
    assert move("hard", hands, groups, **where) == discard("R1")


def test_a_whole_hand_is_dealt_only_if_every_card_belongs():
    rules = "lay_down: whole_hand\nhand_size: 3\nphases: [set of 2]\ndeck: {wilds: 0, skips: 0}\n"
    keeping, laying_all = load(rules + "going_out: discard"), load(rules)
    assert dealt_chance(keeping, keeping.phase(1), 0) == pytest.approx(7 / 95 * 6 / 94, abs=0.004)
    assert dealt_chance(laying_all, laying_all.phase(1), 0) == 0


def test_buys_make_no_phase_easier_where_there_are_only_two_players():
    plain, buying = load("players: 2"), load("players: 2\nbuying: {per_round: 3}")
    assert turns(Playtest(buying, 2).turns_jobs[0]) == turns(Playtest(plain, 2).turns_jobs[0])
