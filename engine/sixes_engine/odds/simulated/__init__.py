"""Odds that are sampled, where an exact sum is impractical."""
