"""What an adventure is, how one is read, how far it has got, and the open road."""
