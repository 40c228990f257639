"""`kitchen-tui pack`: exports, checks and prints packs."""

from pathlib import Path

import click

from kitchen import games
from kitchen.cli import options
from kitchen.games.dinner_rush.week import pack as week_packs
from kitchen.games.dinner_rush.week.types import pack_of
from kitchen.host.game_rules import AnyGameRules
from kitchen.storage import packs, user_files
from kitchen.storage.packs import exports, lost_letters


@click.group("pack", no_args_is_help=False)
def pack_group() -> None:
    """Export, check and print decks, boards and menus."""


@pack_group.command()
@options.game
@options.pack
@click.option("--week", "is_week", is_flag=True, help="The pack of Dinner Rush's campaign.")
@click.option(
    "-o",
    "--output",
    type=options.FILE,
    metavar="FILE",
    help="Write it there, as TOML or CSV. The name ends in .toml or .csv.",
)
def export(game: AnyGameRules, pack: str | None, is_week: bool, output: Path | None) -> None:
    """Give a game's default pack, or --pack, to edit."""
    if is_week:
        options.need_a_week(game)
        if output:
            user_files.check_place(output, "A week's pack", [".toml"])
        text = week_packs.text_of(Path(pack) if pack else None)
    else:
        chosen = game.pack(pack)
        text = exports.spelled_for(output, chosen, chosen.text) if output else chosen.text
    if output:
        options.write_file(output, text)
    else:
        click.echo(text.encode(), nl=False)


@pack_group.command()
@click.argument("file", type=options.FILE)
def check(file: Path) -> None:
    """Report every mistake in a pack, or preview it."""
    if not packs.is_csv(file) and week_packs.is_week(file):
        found = pack_of(week_packs.read(file))
        counts = f"{len(found.days)} days, {len(found.grades)} grades, {len(found.complications)} complications and {len(found.upgrades)} upgrades."
        options.say(f"OK: {found.name}, a week of dinner-rush.", counts)
        options.say(*(f"  {card.name}: {card.wording}" for card in found.cards))
        return
    pack = packs.read(file)
    rules = [f"House rules: {', '.join(map('='.join, pack.rules.items()))}."] if pack.rules else []
    options.say(f"OK: {pack.credit}, for {pack.game}.", *rules, *map(str.rstrip, pack.preview))
    for text in lost_letters.suspects(pack.text):
        options.say(f'"{text}" may have lost its letters. {lost_letters.CAUSE}', err=True)
    if pack.sheet and pack.sheet.unread:
        options.say(f"These columns are not read: {', '.join(pack.sheet.unread)}.", err=True)


@pack_group.command("print")
@click.argument("file")
@click.option(
    "-o",
    "--output",
    type=options.FILE,
    metavar="FILE.html",
    required=True,
    help="The page to write.",
)
def print_pack(file: str, output: Path) -> None:
    """Write a page of cards or a board at true size, for a browser to print.

    FILE may also be a built-in pack's name.
    """
    from kitchen.lab import printing
    from kitchen.lab.game_lab import lab_of

    user_files.check_place(output, "A page to print", [".html", ".htm"])
    pack = packs.read(packs.place_of(file, games.CATALOGUE))
    game = games.find(pack.game)
    credit = f"{game.title}, by {game.designer}"
    if not (print_out := lab_of(game).printout):
        raise click.UsageError(f"{game.title} has nothing to print.")
    printout = print_out(pack, credit)
    options.write_file(output, printing.page(pack, credit, printout))
    options.say(f"It has {len(printout.sheets)} sheets. Open it in a browser, and print at 100%.")
