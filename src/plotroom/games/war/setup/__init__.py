"""Between a war's records and a scenario, a map or a ruling."""
