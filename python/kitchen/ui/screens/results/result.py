"""The end of a game: who won, why, and a rematch."""

from typing import ClassVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import BindingType

from kitchen.core.outcome import Outcome
from kitchen.core.types import title_of
from kitchen.host.results import saved_games
from kitchen.host.results.ratings import next_opponent, standings
from kitchen.ui.app.shell import AnySeat
from kitchen.ui.bindings import Hints, bindings
from kitchen.ui.game_ui import AnyKit
from kitchen.ui.keys import RESULT
from kitchen.ui.screens.play.seated import SeatedPage
from kitchen.ui.screens.results import rating_lines
from kitchen.ui.widgets.poster import Poster


class ResultPage(SeatedPage):
    BINDINGS: ClassVar[list[BindingType]] = bindings(RESULT)
    help_text = """# The result
{again} starts a rematch with everyone moved round a seat. Where there are levels, {harder} plays again a notch harder, and where there are ratings it plays the bot that suits yours. {replay} opens the replay, which has the review.
"""

    def __init__(self, kit: AnyKit, seat: AnySeat) -> None:
        super().__init__(kit, seat)
        assert seat.frame.outcome
        self.heading, self._is_guided = kit.title, bool(seat.frame.lesson)
        outcome, words = seat.frame.outcome, kit.summary()
        self._harder = None if self._is_guided else kit.harder(seat.frame.facts.rules)
        # The bot that a lone player should meet next, if that is another.
        self._challenger: str | None = None
        self._poster = Poster(
            outcome, words.headline(outcome), words.story(seat.frame, ()), kit.prize(outcome)
        )

    def body(self) -> ComposeResult:
        yield self._poster

    def on_mount(self) -> None:
        # The earlier scores are the host's own.
        outcome = self.frame.outcome
        is_rated = self.kit.bot_ratings and not self._is_guided
        if outcome and (outcome.score.points or is_rated) and not self.shell.is_guest:
            self._recall(outcome)

    @work(thread=True)
    def _recall(self, own: Outcome) -> None:
        finished = saved_games.outcomes(self.shell.kits, "finished")
        earlier = [it for it in finished if (it.game, it.edition) == (own.game, own.edition)]
        if own in earlier:
            earlier.remove(own)
        story = self.kit.summary().story(self.frame, earlier)
        if (bots := self.kit.bot_ratings) and own.people:
            table = standings([*reversed(earlier), own], bots)
            story += [[], *rating_lines.after(own, table, bots)]
            if len(own.people) == 1 and not self.link:
                bot = next_opponent(table[own.people[0]].rating, bots)
                self._challenger = None if {*own.players} == {*own.people, bot} else bot
        self._poster.story = story
        self.call_later(self._poster.redraw)
        self.call_later(self.refresh_hints)

    def explain(self) -> str:
        return self.help_text.format_map(self.shell.labels_of(RESULT))

    def take_key(self, event: events.Key) -> bool:
        """Any key lands the stars, and then does what it always does."""
        self._poster.skip_animation()
        return False

    def hints(self) -> Hints:
        rematch = "swap roles" if self.kit.facts.real_time else "rematch"
        again = "a real game" if self._is_guided else rematch
        hints = {"again": again} | (
            {"harder": f"harder: {self._harder.name}"} if self._harder else {}
        )
        if self._challenger:
            hints["harder"] = f"play {title_of(self._challenger)}"
        if self.link and not self.seat.players:
            hints = {}
        if not self.shell.is_guest:
            hints["replay"] = "replay" if self._harder else "replay and review"
        return hints | {"back": "leave" if self.link else "menu"}

    def action_again(self) -> None:
        if self._is_guided:
            self.shell.show_menu()
            self.home.show_lobby(self.kit)
        elif self.shell.press != "held":
            self.shell.play_again(self.seat)

    def action_harder(self) -> None:
        if self._harder and self.shell.press != "held":
            self.shell.play_again(self.seat, self._harder.rules)
        elif self._challenger and self.shell.press != "held":
            self.home.challenge(self.seat, self._challenger)

    def action_replay(self) -> None:
        if not self.shell.is_guest:
            self.home.show_replay(self.seat)

    def action_back(self) -> None:
        if self.link:
            self.shell.ask_to_leave_room()
        else:
            self.shell.show_menu()
