"""What the rules throw for, what the throws come to, and what happens. Lengths are in hundredths of
an inch."""
