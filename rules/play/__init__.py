"""The game itself: groups, the solver, moves, scoring, and what each seat may see."""
