"""A series of battles, with a lasting roster for each side."""
