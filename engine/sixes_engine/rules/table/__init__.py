"""What happens between contests, and the GM's own commands."""
