"""Every write to a table: `change` commits, `play` moves, `seating` and `hosting` do the rest."""
