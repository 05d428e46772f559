"""Odds that are summed exactly."""
