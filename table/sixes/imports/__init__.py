"""Readers of users' files. Each takes `(data, name)` and returns a result or raises `FileProblem`."""
