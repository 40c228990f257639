"""The commands that play and simulate a week, which is Dinner Rush's campaign."""

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kitchen import games
from kitchen.api import user_bots
from kitchen.cli import launch, options
from kitchen.core import KitchenError
from kitchen.core.types import is_bot
from kitchen.storage import lobby_state

if TYPE_CHECKING:
    from kitchen.games.dinner_rush.lab.week_report import Choosing
    from kitchen.lab.runs import Run
    from kitchen.net.addresses import Listening
    from kitchen.ui.app.local_games import LocalGames

MOST_WEEKS = 100_000
grade = click.option(
    "--grade", type=click.IntRange(1), metavar="N", help="How hard a week is. 1 by default."
)


@click.command()
@options.players
@click.option("--seed", type=options.SEED, metavar="N", help="The same seed makes the same week.")
@click.option("--daily", is_flag=True, help="Today's week, by the date in UTC.")
@grade
@click.option("--resume", is_flag=True, help="Continue the week that was played last.")
@click.option("--pack", type=options.FILE, metavar="FILE", help="A week's pack.")
@options.rules
@options.listening
@options.ascii_only
def week(
    players: list[str] | None,
    seed: int | None,
    daily: bool,
    grade: int | None,
    resume: bool,
    pack: Path | None,
    rules: dict[str, str],
    where: "Listening",
) -> None:
    """Play our own campaign of five Dinner Rush shifts. A "guest" in --players joins from their own device."""
    from kitchen.cli import hosting
    from kitchen.games.dinner_rush.week.weeks import Weeks
    from kitchen.host.multiplayer import plans

    if daily and seed is not None:
        raise click.UsageError("Choose --seed or --daily, not both.")
    if daily and pack:
        raise click.UsageError("The daily week has the built-in pack.")
    if resume:
        flags = {"--players": players, "--seed": seed, "--daily": daily, "--grade": grade}
        options.refuse_beside("with --resume", flags | {"--pack": pack, "--rule": rules})
    elif not hosting.seated(players or ())[1]:
        options.refuse_beside(
            'without a "guest" in --players', dict(zip(options.LISTENING_FLAGS, where, strict=True))
        )
    game, weeks = games.find("dinner-rush"), Weeks(pack)
    weeks.check_grade(grade or 1)

    def show(opening: launch.Opening) -> None:
        launch.run_app(opening, force_ascii=options.wants_ascii())

    def list_weeks(home: "LocalGames") -> None:
        from kitchen.ui.screens.menus.campaigns import CampaignLobby, CampaignsPage

        is_chosen = daily or grade
        home.open(
            CampaignLobby(home.games[game.name], weeks, grade or 1, daily, seed)
            if is_chosen
            else CampaignsPage(home.games[game.name], weeks, seed)
        )

    if resume:
        if not (path := next((week.path for week in weeks.stored() if not week.is_over), None)):
            raise KitchenError("There is no unfinished week to resume.")
        if all(part is None for part in where):
            # Load it once here, so that a damaged save fails before any screen opens.
            weeks.resume(path).close()
            show(lambda home: home.resume_campaign(weeks, path))
        hosting.run(lambda opener: plans.resumed_campaign(opener, weeks, path), where)
        return
    if not players and not rules:
        show(list_weeks)
    named, scripts = user_bots.load(players or lobby_state.load().named(game.default_players))
    if len(named) == 1:
        named = [name if is_bot(name) else named[0] for name in game.default_players]
    crew, guests = hosting.seated(named)
    campaign = weeks.start(crew, grade or 1, rules, seed, daily)

    def play_here(home: "LocalGames") -> None:
        home.scripts = scripts
        home.play(home.opener.campaign(campaign))

    if guests:
        hosting.run(lambda opener: plans.new(opener, campaign, guests), where, scripts)
    else:
        show(play_here)


def simulate(
    run: "Run",
    pack: str | None,
    rules: dict[str, str],
    grade: int,
    choosing: "Choosing",
    trials: int | None,
    is_first_week: bool,
    as_json: bool,
) -> None:
    from kitchen.games.dinner_rush.lab.week_report import WeekReport
    from kitchen.games.dinner_rush.lab.weeks import USUAL_TRIALS, Crew
    from kitchen.games.dinner_rush.week import pack as packs

    if run.games > MOST_WEEKS:
        raise click.UsageError(f"A run has at most {MOST_WEEKS:,} weeks.")
    week_rules = packs.read(Path(pack) if pack else None)
    crew = Crew(week_rules, run.players, grade, run.threads, rules, is_first_week)
    report = WeekReport(crew, run.seed, run.games, trials or USUAL_TRIALS, choosing)
    if as_json:
        click.echo(json.dumps(report.as_json()))
    else:
        options.say(*report.lines())
