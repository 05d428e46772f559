"""A real table's log, in any of the forms that one is kept in. See `docs/importing.md`."""
