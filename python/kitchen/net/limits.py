"""Limits on guests' connections, sign-in attempts and input rates."""

import asyncio
import time

MOST_GUESTS = 12
# These are generous, since all the guests may be checking the fingerprint at the same time.
MOST_SIGNING_IN = 16
SIGN_IN_SECONDS = 120
# A page has nobody to wait for, and none of its messages is longer than this.
PAGE_SIGN_IN_SECONDS, PAGE_MESSAGE_BYTES = 10, 1024
# A wrong code makes the next try from its address wait, twice as long each time.
FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS, FORGIVEN_SECONDS = 1.0, 8.0, 60.0
# A larger terminal gets a screen of this size.
MOST_COLUMNS, MOST_ROWS = 300, 100
# Each is (rate per second, burst size). Excess keys and mouse wheel events are dropped. Excess
# bytes are delayed, but not for long enough to time out a paste.
KEYS = 60, 240
WHEEL_TURNS = 30, 30
WIRE_BYTES = 384 * 1024, 1024 * 1024
TYPED_AHEAD_BYTES = 8 * 1024
# The interval between keepalives. After SILENT_KEEPALIVES go unanswered the game waits for the
# guest, and after LOST_KEEPALIVES the connection is closed.
KEEPALIVE_SECONDS, PAGE_KEEPALIVE_SECONDS = 1.0, 0.5
SILENT_KEEPALIVES, LOST_KEEPALIVES = 4, 900


class Allowance:
    """A token bucket, for rate limiting."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst, self._left = rate, burst, burst
        self._then: float | None = None

    def _refill(self, now: float) -> None:
        passed, self._then = 0 if self._then is None else now - self._then, now
        self._left = min(self._left + passed * self._rate, self._burst)

    def take_one(self, now: float) -> bool:
        """Takes a token if one is available, and returns whether it did."""
        self._refill(now)
        has_one = self._left >= 1
        self._left -= has_one
        return has_one

    def overdraw(self, amount: float, now: float) -> float:
        """Takes `amount` tokens even if too few are left. Returns the seconds to repay the debt."""
        self._refill(now)
        self._left -= amount
        return max(-self._left / self._rate, 0)

    def throttle(self, transport: asyncio.Transport, count: int) -> None:
        """Charges for bytes that have come, and stops reading until any debt is repaid."""
        if wait := self.overdraw(count, time.monotonic()):
            transport.pause_reading()
            asyncio.get_running_loop().call_later(wait, transport.resume_reading)


class Penalties:
    """Back-off after wrong codes. It is per address, since a guesser could simply reconnect."""

    def __init__(self) -> None:
        self._waits: dict[str, tuple[float, float]] = {}

    def wait(self, address: str, now: float) -> float:
        """The seconds until a code from this address may be checked."""
        return max(self._waits.get(address, (now, 0))[0] - now, 0)

    def add(self, address: str, now: float) -> None:
        self._waits = {
            key: wait for key, wait in self._waits.items() if now < wait[0] + FORGIVEN_SECONDS
        }
        wait = min(
            2 * self._waits.get(address, (0, FIRST_WAIT_SECONDS / 2))[1], LONGEST_WAIT_SECONDS
        )
        self._waits[address] = now + wait, wait
