"""The rules: each module turns one kind of command or answer into events."""
