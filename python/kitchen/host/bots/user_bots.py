"""Runs user-written bots, giving each only what its seat knows, and reports their errors."""

import contextlib
import io
import json
import threading
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn

from kitchen.core import Action, Halt, IllegalActionError, KitchenError
from kitchen.core.session import Session
from kitchen.core.types import SCRIPT, STAND_IN, TICKS_PER_SECOND
from kitchen.storage import files, saves

# In real time, the ticks from asking a bot until its tap is played (REACTION) or, if it chose no
# tap, until it is asked again (GLANCE).
REACTION, GLANCE = 25, 4
# A shift with no move after this many ticks is abandoned.
_LONGEST_WAIT = 60 * TICKS_PER_SECOND
_PACKAGE = Path(__file__).parents[2]


class BotError(KitchenError):
    """A user's bot has raised an error or broken a rule."""


class NoKeyboard(io.TextIOBase):
    """Replaces standard input, so that a user's bot can't block on it and steal keys."""

    def read(self, size: int | None = -1) -> NoReturn:
        raise OSError(
            "A bot can't read the keyboard here. To debug it, use 'simulate --threads 1'."
        )

    readline = read


def own_traceback(error: BaseException) -> str:
    """Formats a traceback, starting at the first frame outside this package."""
    trace = error.__traceback__
    while trace and (
        (file := trace.tb_frame.f_code.co_filename).startswith("<frozen")
        or Path(file).is_relative_to(_PACKAGE)
    ):
        trace = trace.tb_next
    return "".join(traceback.format_exception(type(error), error, trace)).rstrip()


@dataclass(frozen=True)
class UserBot:
    # As the command line gave it.
    spec: str
    # Takes a session that holds only what a seat knows, that seat, and its reaction time.
    choose: Callable[[Session, int, int], object]
    # Hosts call bots from threads, and a user's bot need not be thread-safe.
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def answer(self, known: Session, seat: int) -> Action | None:
        """Asks for a legal move. In real time, the bot may give any of its taps, or `None`."""
        native = known.native.copy()
        is_timed = native.to_move is None
        try:
            with self._lock:
                answer = self.choose(known, seat, REACTION * is_timed)
        except (Exception, SystemExit) as error:
            raise BotError(f"raised an error.\n{own_traceback(error)}") from None
        if answer is None and is_timed:
            return None
        if not isinstance(answer, Action):
            raise BotError(f"returned {answer!r:.200}, which is not an Action.")
        try:
            if is_timed and not native.is_key_of(seat, answer):
                raise IllegalActionError("That is another player's role (D1)")
            if not is_timed and answer not in native.legal_actions(seat):
                native.apply(answer, seat)
        except IllegalActionError as refusal:
            raise BotError(f'played an illegal action, "{answer}": {refusal}') from None
        return answer

    def ask(self, session: Session, seat: int) -> Action | None:
        """The bot's answer to what its seat knows. After a fault, the game is kept for study."""
        try:
            return self.answer(session.known_to(seat), seat)
        except BotError as fault:
            raise BotError(f"{self.spec} {fault}{_keep(session, seat)}") from None


def _keep(session: Session, seat: int) -> str:
    """Saves a game that a bot has failed in, and says where. A stacked deal can't be saved."""
    if session.native.is_imagined:
        return ""
    record, path = session.native.to_json(), saves.fresh_path("faults", session.facts.game)
    try:
        saves.store(session, path)
        kept = f"The game up to there is saved, for kitchen.load(FILE).seat({seat}):\n{path}"
    except OSError as error:
        kept = f"The game could not be saved: {files.cause(error)}."
    return f"\nThe game's seed is {json.loads(record)['seed']}. {kept}"


# Keyed by the player name that each bot has in the game's record.
UserBots = Mapping[str, UserBot]


def replace_absent(session: Session, scripts: UserBots) -> None:
    """Seats the stand-in for each user's bot that was not loaded. A save never runs a user's code."""
    players = session.facts.players
    absent = {name for name in players if name.startswith(SCRIPT) and name not in scripts}
    if absent and not session.native.is_over:
        # The change of player also leaves the game unrated.
        session.take_over([STAND_IN if name in absent else name for name in players])


def play_turns(session: Session, scripts: UserBots) -> None:
    """Lets bots move until the game ends or a person is to move."""
    native = session.native
    while (mover := native.to_move) is not None and (bot := session.facts.bot_of(mover)):
        session.play_whole(whole_move(session, scripts, bot), mover)


def whole_move(
    session: Session, scripts: UserBots, bot: str, halt: Halt | None = None
) -> list[Action]:
    if bot not in scripts:
        return session.decide(bot, halt)
    action = scripts[bot].ask(session, session.native.to_move or 0)
    return [action] if action else []


def play_shift(session: Session, scripts: UserBots) -> None:
    """Plays a real-time game to its end at full speed. The core runs any built-in bots."""
    native, players = session.native, session.facts.players
    due = {seat: 0 for seat, name in enumerate(players) if name in scripts}
    taps: dict[int, Action] = {}
    while not native.is_over and (native.moves or native.position < _LONGEST_WAIT):
        now = native.position
        for seat in [seat for seat, tick in due.items() if tick == now]:
            if tap := taps.pop(seat, None):
                # A mistimed tap is ignored, as a person's would be.
                with contextlib.suppress(IllegalActionError):
                    native.apply(tap, seat)
                due[seat] = now + 1
            elif not native.is_over and (tap := scripts[players[seat]].ask(session, seat)):
                taps[seat], due[seat] = tap, now + REACTION
            else:
                due[seat] = now + GLANCE
        native.run(min(due.values(), default=now + GLANCE) - now)
