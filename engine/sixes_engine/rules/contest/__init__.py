"""A contest of any kind, from its terms to what follows it."""
