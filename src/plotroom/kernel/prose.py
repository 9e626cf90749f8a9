"""Small helpers for narration."""


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 squadron`, `2 squadrons`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def dice(count: int) -> str:
    return counted(count, "die", "dice")
