from kitchen.games import CATALOGUE
from kitchen.host.intents import Lift, Play
from kitchen.host.opening import Opener
from kitchen.host.turns import Tempo
from tests.helpers import advice


def opener(**tempo):
    return Opener(CATALOGUE, Tempo(**tempo))


class Table:
    """A host and one seat, on a clock that the test drives."""

    def __init__(self, host, players=None):
        self.host, self.session, self.seat, self.now = host, host.session, host.seat(players), 100.0
        self.settle()

    @classmethod
    def of(cls, session, **tempo):
        return cls(opener(**tempo).new(session))

    @property
    def frame(self):
        return self.seat.frame

    def settle(self):
        """Lets all happen that needs no more time."""
        while True:
            before = self.frame
            due = self.host.step(self.now)
            # The host never waits for a user's bot in a shift, but no time passes as it thinks.
            for hand in getattr(self.host, "_hands", {}).values():
                hand.job.result()
            is_thinking = self.host.wait() and not self.frame.clock
            if due != self.now and not (is_thinking and self._moves_on(before)):
                return

    def _moves_on(self, before):
        self.host.step(self.now)
        return self.frame is not before

    def send(self, *intents):
        for intent in intents:
            self.seat.send(intent)
            self.settle()

    def play(self, *moves, **options):
        self.send(Play(moves, self.frame.number, **options))

    def play_advice(self):
        if self.frame.curtain:
            self.send(Lift(self.frame.to_move))
        self.play(advice(self.session))

    def run_for(self, seconds, frame=0.25):
        end = self.now + seconds
        while self.now < end:
            self.now = min(self.now + frame, end)
            self.settle()

    def leave(self):
        self.host.leave(self.seat)
