"""Saved rules: the editor, the sheet and their revisions."""
