"""Rules as a value: text → nodes with lines → schema → checks → `Variant`."""
