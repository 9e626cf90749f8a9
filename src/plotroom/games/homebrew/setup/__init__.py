"""From a scenario or a ruling to a battle, and back."""
