"""Captives, escapes and assassins."""
