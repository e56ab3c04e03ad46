"""The House Rules engine: load a variant, check a hand, play a game.

These names are the whole public interface; `docs/library.md` shows them in use.
"""

from rules.bots import bot_move
from rules.library import can_lay, lay_down
from rules.play.game import Game
from rules.play.moves import move_data, read_move
from rules.problems import IllegalMove, InvalidRules, Problem, Unreadable
from rules.variant.loading import PRESETS, load, preset, validate
from rules.variant.schema import Variant
from rules.variant.writing import dump

__all__ = [
    "PRESETS",
    "Game",
    "IllegalMove",
    "InvalidRules",
    "Problem",
    "Unreadable",
    "Variant",
    "bot_move",
    "can_lay",
    "dump",
    "lay_down",
    "load",
    "move_data",
    "preset",
    "read_move",
    "validate",
]
