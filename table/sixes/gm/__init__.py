"""The game master for those who have none. It reads the state and issues commands, as a human GM would."""
