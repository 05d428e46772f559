"""The parts from which the pages are made."""
