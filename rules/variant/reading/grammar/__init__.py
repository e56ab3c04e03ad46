"""From a phase's words to its meaning.

Each language has a package that gives a `language.Grammar`, and a place in `known.GRAMMARS`. Its
word list, written as `phrases`, cuts text into `tokens`. It says how those name a group, and
`syntax` joins groups and remarks into `parts`. `meaning` and `scope` take it from there.

Only the languages' packages know any words.
"""
