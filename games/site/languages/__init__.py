"""Each reader's language: choosing it, its catalogs, and keeping those true to the source."""
