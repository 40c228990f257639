"""How much of the host a guest may have."""

MOST_GUESTS = 12
MOST_SIGNING_IN = 8
SIGN_IN_SECONDS = 15
# A wrong code makes the next try from its address wait, twice as long each time.
FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS, FORGIVEN_SECONDS = 1.0, 8.0, 60.0
MOST_COLUMNS, MOST_ROWS = 300, 100
# Each is a rate for a second, and the most that may come at once.
KEYS = 60, 240
TYPED_BYTES = 2048, 8192
WIRE_BYTES = 32 * 1024, 128 * 1024
# A guest who answers none of three signs of life, this far apart, has dropped.
KEEPALIVE_SECONDS = 2


class Allowance:
    """A bucket that refills at a steady rate."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst, self._left = rate, burst, burst
        self._then: float | None = None

    def spend(self, amount: float, now: float) -> bool:
        """Says whether there was enough."""
        passed, self._then = 0 if self._then is None else now - self._then, now
        self._left = min(self._left + passed * self._rate, self._burst) - amount
        return self._left >= 0


class Penalties:
    """By address, since a guesser needn't wait on a connection to learn that a code was wrong."""

    def __init__(self) -> None:
        self._waits: dict[str, tuple[float, float]] = {}

    def wait(self, address: str, now: float) -> float:
        """Seconds until a code from this address may be looked at."""
        return max(self._waits.get(address, (now, 0))[0] - now, 0)

    def add(self, address: str, now: float) -> None:
        self._waits = {key: it for key, it in self._waits.items() if now < it[0] + FORGIVEN_SECONDS}
        wait = min(
            2 * self._waits.get(address, (0, FIRST_WAIT_SECONDS / 2))[1], LONGEST_WAIT_SECONDS
        )
        self._waits[address] = now + wait, wait
