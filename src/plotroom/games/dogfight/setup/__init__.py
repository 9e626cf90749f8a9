"""From a scenario to a fight, a referee's changes to it, and on to the next scenario."""
