"""The most that a rules file may ask for."""

FORMAT = 1
FILE_BYTES = 64 * 1024
DEPTH = 10
PHASES = 100
PHASE_TEXT = 300  # For each group, and for the words that the table judges.
PHASE_LINE = 1600  # For the longest that a page can print, with its nickname.
GROUPS = 6
GROUP_SIZE = 2
HAND = range(3, 21)
PHASE_CARDS = HAND[-1] + 1  # The biggest hand, and the card drawn.
MOST_HELD = 30  # No one may buy past this.
PLAYERS = range(2, 11)
DECK_CARDS = 500
NOTES = 30
NOTE_TEXT = 500
POINTS = 1000
ROUNDS = 1000
SOLVER_STEPS = 200_000
