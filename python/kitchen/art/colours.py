"""Colours as 0xRRGGBB."""

BLACK = 0x1B1917


def mix(under: int, over: int, share: float) -> int:
    return sum(
        round((under >> shift & 255) * (1 - share) + (over >> shift & 255) * share) << shift
        for shift in (16, 8, 0)
    )
