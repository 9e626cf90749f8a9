"""What each seat sees of a war."""
