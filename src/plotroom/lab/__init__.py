"""The playtest lab: questions answered by playing many battles."""
