"""The commands that play and simulate a week, which is Dinner Rush's campaign."""

import json
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from kitchen import games
from kitchen.cli import launch, options
from kitchen.core import KitchenError
from kitchen.core.types import is_bot
from kitchen.storage import lobby_state

if TYPE_CHECKING:
    from kitchen.games.dinner_rush.lab.weeks import Choosing
    from kitchen.lab.runs import Run
    from kitchen.net.addresses import Listening
    from kitchen.ui.app.local_games import LocalGames

MOST_WEEKS = 100_000
grade = click.option(
    "--grade", type=click.IntRange(1), metavar="N", help="How hard a week is. 1 by default."
)


@click.command()
@options.built_in_players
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
    from kitchen.games.dinner_rush.week.campaign import Weeks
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
    named = players or lobby_state.load().named(game.default_players)
    if len(named) == 1:
        named = [name if is_bot(name) else named[0] for name in game.default_players]
    crew, guests = hosting.seated(named)
    campaign = weeks.start(crew, grade or 1, rules, seed, daily)
    if guests:
        hosting.run(lambda opener: plans.new(opener, campaign, guests), where)
    else:
        show(lambda home: home.play(home.opener.campaign(campaign)))


def simulate(
    run: "Run",
    pack: str | None,
    rules: dict[str, str],
    grade: int,
    choosing: "Choosing",
    trials: int | None,
    as_json: bool,
) -> None:
    from kitchen.games.dinner_rush.lab.weeks import USUAL_TRIALS, Crew
    from kitchen.games.dinner_rush.week import pack as packs
    from kitchen.lab import stats

    if run.games > MOST_WEEKS:
        raise click.UsageError(f"A run has at most {MOST_WEEKS:,} weeks.")
    crew = Crew(packs.read(Path(pack) if pack else None), run.players, grade, run.threads, rules)
    crew.study(trials := trials or USUAL_TRIALS)
    weeks = crew.play(run.seed, run.games, choosing)
    won = sum(week.is_won for week in weeks)
    paid = [sum(week.days_paid > day for week in weeks) for day in range(len(crew.pack.days))]
    taken = Counter(name for week in weeks for name in (*week.faced, *week.owned))
    mean = sum(week.score for week in weeks) / len(weeks) / 100
    if as_json:
        cards = [
            {"name": name, "dollars": worth.mean, "margin": worth.margin, "taken": taken[name]}
            for name, worth in crew.worths.items()
        ]
        summary = {
            "games": run.games,
            "weeks_won": won,
            "grade": grade,
            "players": run.players,
            "seed": run.seed,
            "trials": trials,
        }
        click.echo(json.dumps(summary | {"rents_paid": paid, "mean_dollars": mean, "cards": cards}))
        return
    share = stats.share(won, run.games)
    options.say(
        f"{crew.pack.name}, grade {grade}: {', '.join(run.players)}, choosing {'well' if choosing == 'well' else 'at random'}",
        f"Weeks won: {won} of {run.games}, or {share.value:.1%} ({share.low:.1%} to {share.high:.1%}). A week takes ${mean:.0f}.",
        "Rents paid: "
        + ", ".join(
            f"{day.name} {count / run.games:.0%}"
            for day, count in zip(crew.pack.days, paid, strict=True)
        ),
        "",
        f"What each card alone adds to a shift of ${crew.usual:.0f}, over {trials} shifts, before any bonus or price:",
        *(
            f"  {name:<24}{worth.mean:>+7.1f} ± {worth.margin:<5.1f} taken in {taken[name] / run.games:>4.0%}{'  within the noise' if abs(worth.mean) <= worth.margin else ''}"
            for name, worth in crew.worths.items()
        ),
    )
