"""`kitchen-tui pack`: exports, checks and prints packs."""

from pathlib import Path

import click

from kitchen import games
from kitchen.cli import options
from kitchen.cli.printing import print_pack
from kitchen.games.dinner_rush.week import pack as week_packs
from kitchen.games.dinner_rush.week.types import pack_of
from kitchen.host.game_rules import AnyGameRules
from kitchen.lab.game_lab import lab_of
from kitchen.storage import packs, user_files
from kitchen.storage.packs import exports, images, lost_letters


@click.group("pack", no_args_is_help=False, commands=[print_pack])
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
    help="Write it to a file, with a name that ends in .toml, .csv or .xlsx.",
)
def export(game: AnyGameRules, pack: str | None, is_week: bool, output: Path | None) -> None:
    """Give a game's default pack, or --pack, to edit."""
    if is_week:
        options.need_a_week(game)
        if output:
            user_files.check_place(output, "A week's pack", [".toml"])
        text = week_packs.text_of(Path(pack) if pack else None)
        content: str | bytes = text
    else:
        text = (chosen := game.pack(pack)).text
        content = exports.spelled_for(output, chosen, text) if output else text
    if output:
        options.write_file(output, content)
    else:
        click.echo(text.encode(), nl=False)


@pack_group.command()
@click.argument("file", type=options.FILE)
def check(file: Path) -> None:
    """Report every mistake in a pack, or preview it."""
    if not packs.is_spreadsheet(file) and week_packs.is_week(file):
        found = pack_of(week_packs.read(file))
        counts = f"{len(found.days)} days, {len(found.grades)} grades, {len(found.complications)} complications and {len(found.upgrades)} upgrades."
        options.say(f"OK: {found.name}, a week of dinner-rush.", counts)
        options.say(*(f"  {card.name}: {card.wording}" for card in found.cards))
        return
    pack = packs.read(file)
    images.of_cards(pack)
    rules = [f"House rules: {', '.join(map('='.join, pack.rules.items()))}."] if pack.rules else []
    options.say(f"OK: {pack.credit}, for {pack.game}.", *rules, *map(str.rstrip, pack.preview))
    for text in lost_letters.suspects(pack.text):
        options.say(f'"{text}" may have lost its letters. {lost_letters.CAUSE}', err=True)
    if pack.sheet and pack.sheet.unread:
        options.say(f"These columns are not read: {', '.join(pack.sheet.unread)}.", err=True)
    if pack.sheet and pack.sheet.unread_tabs:
        options.say(f"These sheets are not read: {', '.join(pack.sheet.unread_tabs)}.", err=True)
    for warning in lab_of(games.find(pack.game)).workshop(pack).warnings():
        options.say(f"Warning: {warning}", err=True)
