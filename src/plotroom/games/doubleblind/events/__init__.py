"""What the rules throw for, what the throws come to, and what happens.

Counters are given by tag. In what both sides are told, a `squadron` is `NOBODY` unless it is face
up. In what only its owner is told, `NOBODY` is a blank.
"""
