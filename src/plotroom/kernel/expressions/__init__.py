"""The small language of users' conditions and amounts. It is parsed to data, never to code."""
