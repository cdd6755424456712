"""What a player has done, what it is worth, and what comes next."""
