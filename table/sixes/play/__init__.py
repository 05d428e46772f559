"""A game in play: its history, its host, and the queue of work for a model."""
