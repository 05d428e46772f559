"""Armies, ships and fortresses."""
