"""Live tables, refereed by the engine."""
