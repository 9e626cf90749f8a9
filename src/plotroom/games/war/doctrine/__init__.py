"""What the computer does: a faction's staff, and its admirals between orders."""
