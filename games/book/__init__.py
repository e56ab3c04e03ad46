"""The family's book: one holder's scorepads and tables, added up for each person."""
