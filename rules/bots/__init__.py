"""Computer players. Each sees only its seat's view, and moves through the same legality."""

from rules.bots.bot import LEVELS, bot_move, safe_move

__all__ = ["LEVELS", "bot_move", "safe_move"]
