"""Someone's things as one file, and that file taken in by another site."""
