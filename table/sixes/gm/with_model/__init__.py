"""The game master with a model. The model rules and tells, and the engine holds it to the solo GM's limits."""
