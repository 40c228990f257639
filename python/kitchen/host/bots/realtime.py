"""Runs a user's bot in a real-time game, on a thread so that a slow bot delays only itself."""

import contextlib
from dataclasses import dataclass

from kitchen.core import Action, IllegalActionError
from kitchen.core.jobs import Job
from kitchen.core.session import Session
from kitchen.host.bots.user_bots import GLANCE, REACTION, UserBot


@dataclass
class RealtimeBot:
    script: UserBot
    seat: int
    # The bot's pending decision, and the tick of the position that it was given.
    job: Job[Action | None] | None = None
    looked: int = 0

    def work(self, session: Session, now: float) -> None:
        """Plays the bot's tap once it is due, then asks the bot for its next one."""
        tick = session.native.position
        if self.job:
            if not self.job.is_done:
                return
            tap = self.job.result()
            if tick < self.looked + (REACTION if tap else GLANCE):
                return
            if tap:
                with contextlib.suppress(IllegalActionError):
                    session.tap(tap, self.seat, now)
        if not session.native.is_over:
            seen = session.copy()
            self.job, self.looked = Job(lambda _: self.script.ask(seen, self.seat)), tick
