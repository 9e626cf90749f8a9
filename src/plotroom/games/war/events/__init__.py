"""What the rules throw for and tell."""
