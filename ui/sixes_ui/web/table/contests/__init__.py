"""The form for setting up a contest by hand."""
