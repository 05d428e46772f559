"""What a game is made of: plain, immutable data with no rules in it."""
