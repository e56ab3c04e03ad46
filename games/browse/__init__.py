"""The list of rules that anyone may find, with favorites and reports."""
