"""Scenarios and house rules: finding, reading, overriding and validating them."""
