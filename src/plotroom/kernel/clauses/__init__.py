"""Clauses at the table: house rules that are data, and that one piece of code plays in any game."""
