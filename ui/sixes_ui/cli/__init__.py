"""What each command of `sixes` does. A handler takes the parsed arguments, and may return an exit status."""
