"""Shared scorepads, for games with real cards."""
