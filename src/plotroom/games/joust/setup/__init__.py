"""From a scenario to a battle, a referee's changes to it, and on to the next scenario."""
