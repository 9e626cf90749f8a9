"""Battles played one at a time, with their working shown."""
