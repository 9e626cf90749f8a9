"""What the rules ask a player."""
