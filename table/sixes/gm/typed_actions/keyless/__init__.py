"""Reading a typed action by its words alone, with no model."""
