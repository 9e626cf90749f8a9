"""From a scenario to a battle and back, and a referee's changes to one."""
