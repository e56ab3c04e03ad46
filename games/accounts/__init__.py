"""Optional accounts, and the page of everything that a person has made."""
