"""A blank score sheet for a pen. Its layout is counted in millimetres, as in `score-sheet.css`."""

from dataclasses import dataclass
from math import ceil

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.rulesets import services
from games.site.api.endpoints import query_number
from games.site.errors import Refused
from games.site.hosting import links
from games.site.templatetags.cards import titled
from rules import Variant
from rules.messages import Words, from_to, plural, say, translated
from rules.scoring.lockstep import has_set_rounds
from rules.scoring.standings import is_scored
from rules.variant.limits import PLAYERS
from rules.variant.schema import Phase
from rules.words.sheet import explained, score_rows

USUAL_COLUMNS = 6
# What A4 and Letter both have inside the margins, and what the heading and the totals take of it.
_WIDTH, _HEIGHT, _FRAME = 190, 257, 56
_LINE, _LETTER, _BOX = 3.9, 1.55, 4.3
_ROUND_LABEL, _PHASE_LABEL, _LISTED_PHASE = 13, 46, 86
_LEAST_ROW, _USUAL_ROW, _STACKED_ROW, _ROOMY_ROW, _NARROW_COLUMN = 6, 7.5, 9, 16, 24
_FEWEST_ROUNDS, _MOST_ROUNDS = 12, 150
_SPARE_ROUNDS = 2  # Where everyone plays the last phase again until someone makes it.


@dataclass(frozen=True)
class Entry:
    """A numbered phase, or a round whose phase isn't known."""

    number: int
    phase: Phase | None = None
    deal: Words | None = None  # Where deals differ, and the phase's words don't give its own.


@dataclass(frozen=True)
class Layout:
    rows: list[Entry]
    listed: list[Entry]  # The phases, unless the rows are.
    is_stacked: bool  # A total goes under its round's points, and not beside them.
    is_one_page: bool
    is_roomy: bool = False  # Every row can be as tall as three lines of a phase's words.


@require_safe
def score_sheet(request: HttpRequest, code: str, number: int | None = None) -> HttpResponse:
    ruleset = services.find(code)
    variant = services.revision_of(ruleset, number).variant
    players = _players(request, variant)
    path = reverse("sheet", args=[ruleset.code, number] if number else [ruleset.code])
    page = {
        "variant": variant,
        "share": links.share(request, path),
        "choices": PLAYERS,
        "columns": range(players),
        "layout": layout(variant, players),
        "is_scored": is_scored(variant),
        "deal": _one_deal(variant),
        "costs": _costs(variant),
        "reminders": _reminders(variant),
        "rounds_to_count": _rounds_to_count(variant),
    }
    return render(request, "rulesets/score_sheet.html", page)


def _players(request: HttpRequest, variant: Variant) -> int:
    """Any number will do, as it does for a friend who joins a scorepad."""
    asked = query_number(request, "players")
    if asked is None:
        return min(max(USUAL_COLUMNS, variant.players[0]), variant.players[-1])
    if asked not in PLAYERS:
        message = say("A score sheet is for {allowed} players.", allowed=from_to(PLAYERS))
        raise Refused(400, "player_count", message)
    return asked


def layout(variant: Variant, players: int) -> Layout:
    """The phases are the rows where they are also the rounds, or where there are no points."""
    phases, room = _phases(variant), _HEIGHT - _FRAME - _footer_height(variant)
    if not is_scored(variant):
        needed = sum(_row_height(entry, _WIDTH / 3) for entry in phases)
        return Layout(phases, [], False, needed <= room)
    if variant.is_lockstep:
        rows = _in_step(variant, phases)
        if sum(_row_height(entry, _PHASE_LABEL) for entry in rows) <= room:
            each = room / len(rows)
            return Layout(rows, [], _stacks(players, _PHASE_LABEL, each), True, each >= _ROOMY_ROW)
    room -= _list_height(phases) + (0 if variant.is_lockstep else _boxes_height(variant, players))
    rounds = _rounds(variant, room)
    rows = [Entry(number) for number in range(1, rounds + 1)]
    is_stacked = _stacks(players, _ROUND_LABEL, room / rounds)
    return Layout(rows, phases, is_stacked, rounds * _LEAST_ROW <= room)


def _phases(variant: Variant) -> list[Entry]:
    usual = plural("{n} card dealt", "{n} cards dealt", variant.hand_size)
    is_said_once = _one_deal(variant)
    return [
        Entry(number, phase, None if is_said_once or phase.hand_size else usual)
        for number, phase in enumerate(variant.played, 1)
    ]


def _in_step(variant: Variant, phases: list[Entry]) -> list[Entry]:
    rounds = min(variant.most_rounds or _MOST_ROUNDS, len(phases) + _SPARE_ROUNDS)
    return [*phases, *[phases[-1]] * _SPARE_ROUNDS][:rounds]


def _rounds(variant: Variant, room: float) -> int:
    """As many as fill the page. If too few would, enough for a long game, on more pages."""
    phases, most = len(variant.phases), min(variant.most_rounds or _MOST_ROUNDS, _MOST_ROUNDS)
    wanted, fit = min(ceil(phases * 1.5), most), int(room / _LEAST_ROW)
    if variant.most_rounds == most <= fit:
        return most
    if fit < min(wanted, max(_FEWEST_ROUNDS, phases // 2)):
        return wanted
    return min(max(wanted, int(room / _USUAL_ROW)), fit, most)


def _stacks(players: int, label: float, row: float) -> bool:
    return (_WIDTH - label) / players < _NARROW_COLUMN and row >= _STACKED_ROW


def _lines(text: str, width: float) -> int:
    return ceil(len(text) * _LETTER / width)


def _entry_lines(entry: Entry, width: float) -> int:
    words = [titled(entry.phase) if entry.phase else "", entry.deal or ""]
    return _lines(" ".join(translated(words)), width)


def _row_height(entry: Entry, label: float) -> float:
    return max(_entry_lines(entry, label - 8) * _LINE + 1.5, _LEAST_ROW)


def _list_height(phases: list[Entry]) -> float:
    lines = [_entry_lines(entry, _LISTED_PHASE) for entry in phases]
    return (sum(lines) + max(lines)) / 2 * _LINE + 2


def _boxes_height(variant: Variant, players: int) -> float:
    across = ((_WIDTH - _ROUND_LABEL) / players - 0.3) // _BOX
    return ceil(len(variant.phases) / across) * _BOX + 2


def _footer_height(variant: Variant) -> float:
    costs = "    ".join(f"{cards}: {points}" for cards, points in translated(_costs(variant)))
    reminders = " ".join(translated(_reminders(variant)))
    boxes = ceil((len(_rounds_to_count(variant)) + 6) * _BOX / _WIDTH)
    return (_lines(costs, _WIDTH) + _lines(reminders, _WIDTH) + boxes) * _LINE


def _one_deal(variant: Variant) -> Words | None:
    first, *others = {variant.dealt_for(phase) for phase in variant.phases}
    return None if others else plural("Deal {n} card each.", "Deal {n} cards each.", first)


def _costs(variant: Variant) -> list[tuple[str, Words]]:
    return list(score_rows(variant).values()) if is_scored(variant) else []


def _reminders(variant: Variant) -> list[Words]:
    """What whoever holds the pen must know, in the rules' own sentences."""
    steps, scoring = variant.advance, variant.scoring
    moves_alone = steps.order == "fixed" and not variant.is_lockstep
    matters = {
        "scoring.went_out": scoring.went_out,
        "scoring.missed_phase": scoring.missed_phase,
        "advance.went_out": moves_alone and steps.went_out != steps.laid_down,
        "advance.laid_down": moves_alone and steps.laid_down != 1,
        "advance.missed_phase": moves_alone and steps.missed_phase,
        "advance.after_misses": steps.after_misses,
        "advance.order": steps.order != "fixed",
        "game_end.finish": True,
        "game_end.max_rounds": variant.most_rounds and not has_set_rounds(variant),
        "game_end.winner": True,
    }
    sentences = explained(variant)
    return [sentences[path] for path in matters if matters[path] and path in sentences]


def _rounds_to_count(variant: Variant) -> range:
    """With no points there are no rows for rounds, so a limit on them needs boxes."""
    is_needed = not is_scored(variant) and not has_set_rounds(variant)
    most = variant.most_rounds or 0
    return range(1, most + 1 if is_needed and most <= _MOST_ROUNDS else 0)
