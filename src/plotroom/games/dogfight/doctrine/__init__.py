"""What the computer does: fire when a shot is worth it, and otherwise fly for the tail."""
