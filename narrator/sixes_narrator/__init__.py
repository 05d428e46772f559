"""Turning the engine's events into words, and making the choices of NPCs. Nothing here changes a game."""
