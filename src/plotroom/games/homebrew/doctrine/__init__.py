"""How the computer plays, knowing nothing of what the stats mean."""
