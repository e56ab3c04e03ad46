"""What every app shares: codes, keys, links, limits, pushes, and the look of the pages."""
