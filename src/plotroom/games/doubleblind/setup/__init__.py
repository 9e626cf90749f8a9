"""From a scenario to a game, a referee's changes to it, and on to the next scenario."""
