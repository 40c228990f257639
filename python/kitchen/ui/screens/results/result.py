"""The end of a game: who won, why, and what to play next."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import ClassVar

import msgspec
from textual import events, work
from textual.app import ComposeResult
from textual.binding import BindingType

from kitchen.core.outcome import Outcome
from kitchen.core.types import title_of
from kitchen.host.intents import Adjust
from kitchen.host.results import saved_games
from kitchen.host.results.ratings import next_opponent, standings
from kitchen.text.lines import Line, fold
from kitchen.ui.app.navigation import AnySeat
from kitchen.ui.bindings import Hints, bindings
from kitchen.ui.buttons import Button, Pad, shown
from kitchen.ui.game_ui import AnyGameUI, Level, NextSteps
from kitchen.ui.keys import RESULT
from kitchen.ui.screens.play.interlude import DEAF_SECONDS
from kitchen.ui.screens.play.seated import SeatedPage
from kitchen.ui.screens.results import adjustments, rating_lines
from kitchen.ui.widgets.poster import Poster

# The rows that the heading, the prize, the headline and the footer need.
_ROWS_AROUND = 8


class ResultPage(SeatedPage):
    BINDINGS: ClassVar[list[BindingType]] = bindings(RESULT)
    help_text = """# The result
{again} plays the same game again. In a game of turns, everyone moves round a seat.

After a shift, {swap} plays again in other roles. A bad shift offers an easier level on {easier}, and a good one a harder level on {harder}. {lesson} opens the lesson for the role that cost most.

In a room, {onward} goes on to the vote for the next game. Where there are ratings, {harder} plays the bot that suits yours. {replay} opens the replay, which has the review.
"""

    def __init__(self, game: AnyGameUI, seat: AnySeat) -> None:
        super().__init__(game, seat)
        assert seat.frame.outcome
        self.heading, self._is_guided = game.rules.title, bool(seat.frame.lesson)
        outcome = seat.frame.outcome
        self._next = NextSteps() if self._is_guided else game.next_steps(seat.frame)
        # The bot to suggest to a lone player, if it differs from the one just played.
        self._challenger: str | None = None
        # The host's earlier results and what this one did to the ratings, once they have been read.
        self._earlier: list[Outcome] | None = None
        self._ratings: list[Line] = []
        self._played_with = seat.frame.profiles
        self._poster = Poster(outcome, game, self._told())
        self._opened_at = self.shell.clock()

    def _advice(self) -> list[adjustments.Advice]:
        frame = self.frame
        found = (
            adjustments.advise(at, frame.facts.titles[at], habits, self._played_with[at], profile)
            for at, profile in frame.profiles.items()
            if (habits := self.game.habits(frame, at))
        )
        return [advice for advice in found if advice]

    def _told(self) -> list[Line]:
        """The story, whose last paragraphs make way for any advice on timing if there is no room."""
        width, is_upright = self.app.size.width - 2, self.shell.is_upright
        story, advice = (
            [row for line in lines for row in (fold(line, width) if is_upright else [line])]
            for lines in (
                [*self.game.story(self.frame, self._earlier, width), *self._ratings],
                adjustments.lines(self._advice(), not self.shell.has_buttons),
            )
        )
        if not advice and not is_upright:
            return story
        room = self.app.size.height - _ROWS_AROUND - len(advice) - 1 - 2 * is_upright
        ends = [at for at, line in enumerate([*story, []]) if not line and at <= room]
        return [*story[: max(ends, default=room)], *([[], *advice] if advice else [])]

    def on_resize(self) -> None:
        self._poster.story = self._told()

    def show(self) -> None:
        self._poster.story = self._told()
        self._poster.redraw()
        if self.frame.save_problem and self.frame.profiles and not self.is_guest:
            self.shell.warn(self.frame.save_problem)

    def body(self) -> ComposeResult:
        yield self._poster

    def on_mount(self) -> None:
        # Earlier results are private to the host, so guests don't see them.
        outcome = self.frame.outcome
        is_rated = self.game.rules.bot_ratings and not self._is_guided
        if outcome and (outcome.points or is_rated) and not self.is_guest:
            self._recall(outcome)

    @work(thread=True)
    def _recall(self, own: Outcome) -> None:
        finished = saved_games.in_order(saved_games.listings(self.navigator.catalogue, "finished"))
        if any(other.id == own.id and other.finished != own.finished for other in finished):
            own = msgspec.structs.replace(own, why_unrated="an earlier ending of the same game")
        others = (other for other in finished if other.game == own.game and other.id != own.id)
        *earlier, own = saved_games.with_one_spelling([*others, own])
        if (bots := self.game.rules.bot_ratings) and own.people:
            table = standings([*earlier, own], bots)
            self._ratings = [[], *rating_lines.after(own, table, bots)]
            if len(own.people) == 1 and not self.link:
                bot = next_opponent(table[own.people[0]], bots)
                self._challenger = None if {*own.players} == {*own.people, bot} else bot
        self._earlier = earlier
        self.call_later(self.show)
        self.call_later(self.refresh_hints)

    def explain(self) -> str:
        return self.help_text.format_map(self.shell.labels_of(RESULT))

    def take_key(self, event: events.Key) -> bool:
        """Skips the animation on any key, and takes the numbers of the assists' switches."""
        # Players are still tapping when a shift ends, and their keys have other meanings here.
        is_early = self.frame.clock and event.time < self._opened_at + DEAF_SECONDS
        if is_early and (event.is_printable or event.key == "enter"):
            return True
        self._poster.skip_animation()
        switches = [(advice.player, one) for advice in self._advice() for one in advice.adjustments]
        keys = dict(zip("12345678", switches, strict=False))
        if event.key in keys and self.shell.press != "held":
            self.send(Adjust(keys[event.key][0], keys[event.key][1].switched))
        return event.key in keys

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        has_a_say = not self.link or bool(self.seat.players)
        is_shift = self.game.rules.facts.real_time and not self._is_guided
        return {
            "again": has_a_say,
            "swap": has_a_say and is_shift,
            "easier": has_a_say and bool(self._next.easier),
            "harder": has_a_say and bool(self._next.harder or self._challenger),
            "lesson": bool(self._next.lesson) and not self.link,
            "replay": not self.is_guest,
            "onward": bool(self.link),
        }.get(action, True)

    def hints(self) -> Hints:
        facts, is_wide = self.game.rules.facts, self.app.size.width >= 120

        def named(words: str, level: Level | None) -> str:
            return f"{words}: {level.name}" if level and is_wide else words

        return {
            "again": "a real game"
            if self._is_guided
            else "again"
            if facts.real_time
            else "rematch",
            "onward": "another game" if is_wide or not facts.real_time else "vote",
            "easier": named("easier", self._next.easier),
            "harder": f"play {title_of(self._challenger)}"
            if self._challenger
            else named("harder", self._next.harder),
            "lesson": f"{self._next.lesson} lesson" if is_wide else "lesson",
            "swap": "swap roles" if is_wide or not (self._next.lesson or self.link) else "swap",
            "replay": "replay and review" if facts.has_coach and not self.link else "watch it",
            "back": "leave" if self.link else "menu",
        }

    def pad(self) -> Pad:
        def level(words: str, one: Level | None, action: Callable[[], None]) -> Button:
            return Button(
                f"{words}: {one.name if one else ''}",
                action,
                is_shown=bool(one and self.seat.players),
            )

        switches = [
            Button(
                f"{one.words.capitalize()}: {'on' if one.is_on else 'off'}",
                partial(self.send, Adjust(advice.player, one.switched)),
                "quiet",
                name=one.words,
            )
            for advice in self._advice()
            for one in advice.adjustments
        ]
        others = shown(
            level("Easier", self._next.easier, self.action_easier),
            level("Harder", self._next.harder, self.action_harder),
            Button("Swap roles", self.action_swap, is_shown=self.check_action("swap", ())),
        )
        again = Button("Play again", self.action_again, "main", self.check_action("again", ()))
        return [
            switches,
            others,
            shown(again, Button("Another game", self.action_onward), self.menu_buttons()[-1]),
        ]

    def _play_again(self, rules: Mapping[str, str] | None) -> None:
        if self.shell.press != "held":
            self.navigator.play_again(self.seat, rules)

    def action_again(self) -> None:
        if self._is_guided:
            self.navigator.show_menu()
            self.home.show_lobby(self.game)
        else:
            self._play_again({} if self.game.rules.facts.real_time else None)

    def action_swap(self) -> None:
        self._play_again(None)

    def action_easier(self) -> None:
        if self._next.easier:
            self._play_again(self._next.easier.rules)

    def action_harder(self) -> None:
        if self._next.harder:
            self._play_again(self._next.harder.rules)
        elif self._challenger and self.shell.press != "held":
            self.home.challenge(self.seat, self._challenger)

    def action_lesson(self) -> None:
        self.home.start_guide(self.game, self._next.lesson)

    def action_replay(self) -> None:
        self.home.show_replay(self.seat)

    def action_back(self) -> None:
        if self.link:
            self.navigator.ask_to_leave_room()
        else:
            self.navigator.show_menu()
