"""Other people's notations and files."""
