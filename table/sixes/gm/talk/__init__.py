"""Conversation with the people of a scene: their written answers, and a model's voicing of them."""
