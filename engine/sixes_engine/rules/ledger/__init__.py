"""Debts, promises and whatever changes hands."""
