"""Standing orders as data, and the table that obeys them. All of this compiles, once for a game."""
