"""What the rules throw for, what the throws come to, and what happens."""
