"""Typed lines with no model. The reader proposes what a line may mean, and the player decides."""
