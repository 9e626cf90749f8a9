"""The conformance checks, by topic."""
