"""How much of the host a guest may have."""

MOST_GUESTS = 12
# A whole table may be comparing the fingerprint at once, which takes a while.
MOST_SIGNING_IN = 16
SIGN_IN_SECONDS = 120
# A wrong code makes the next try from its address wait, twice as long each time.
FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS, FORGIVEN_SECONDS = 1.0, 8.0, 60.0
# A larger terminal gets a screen of this size.
MOST_COLUMNS, MOST_ROWS = 300, 100
# Each is a rate for a second, and the most that may come at once. Surplus keys and turns of the
# wheel are dropped. Surplus bytes wait, for less time than would end a paste.
KEYS = 60, 240
WHEEL_TURNS = 30, 30
WIRE_BYTES = 384 * 1024, 1024 * 1024
TYPED_AHEAD_BYTES = 8 * 1024
# A quiet guest is asked for a sign of life this often. After so many unanswered, the game waits
# for them, and after so many more their connection is given up.
KEEPALIVE_SECONDS = 1.0
SILENT_KEEPALIVES, LOST_KEEPALIVES = 4, 900


class Allowance:
    """A bucket that refills at a steady rate."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst, self._left = rate, burst, burst
        self._then: float | None = None

    def _refill(self, now: float) -> None:
        passed, self._then = 0 if self._then is None else now - self._then, now
        self._left = min(self._left + passed * self._rate, self._burst)

    def take_one(self, now: float) -> bool:
        """Says whether there was one to take."""
        self._refill(now)
        has_one = self._left >= 1
        self._left -= has_one
        return has_one

    def overdraw(self, amount: float, now: float) -> float:
        """Takes all of an amount, and gives the seconds until the bucket is out of debt."""
        self._refill(now)
        self._left -= amount
        return max(-self._left / self._rate, 0)


class Penalties:
    """By address, since a guesser needn't wait on a connection to learn that a code was wrong."""

    def __init__(self) -> None:
        self._waits: dict[str, tuple[float, float]] = {}

    def wait(self, address: str, now: float) -> float:
        """Seconds until a code from this address may be looked at."""
        return max(self._waits.get(address, (now, 0))[0] - now, 0)

    def add(self, address: str, now: float) -> None:
        self._waits = {
            key: wait for key, wait in self._waits.items() if now < wait[0] + FORGIVEN_SECONDS
        }
        wait = min(
            2 * self._waits.get(address, (0, FIRST_WAIT_SECONDS / 2))[1], LONGEST_WAIT_SECONDS
        )
        self._waits[address] = now + wait, wait
