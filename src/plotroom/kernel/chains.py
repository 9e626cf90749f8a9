"""Chains: groups of records that grow and shrink without allocating.

The records lie in one list. Each has its `number` there, and names the `next` in its chain. A chain
is known by the number of its first record, or `NOBODY`, so whatever changes it returns that.

    fleet.first = push(fleet.first, squadron)
    for squadron in chain(war.squadrons, fleet.first): ...
"""

from plotroom.kernel.primitives import Link, Linked, chain
from plotroom.kernel.records import NOBODY

__all__ = ["chain", "push", "remove", "reverse"]


def push(first: int, item: Linked) -> int:
    """Put a record at the head of a chain. It must be done with any other that it was in."""
    item.next = first
    return item.number


def remove(items: list[Link], first: int, item: Link) -> int:
    """Take a record out of the chain that it is in."""
    if first == item.number:
        return item.next
    for before in chain(items, first):
        if before.next == item.number:
            before.next = item.next
            break
    return first


def reverse(items: list[Link], first: int) -> int:
    last = NOBODY
    for item in chain(items, first):
        last = push(last, item)
    return last
