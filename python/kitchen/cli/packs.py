"""`kitchen-tui pack`: a pack out to a file, checked, and onto paper."""

from pathlib import Path

import click

from kitchen import games
from kitchen.cli import options
from kitchen.games import AnyKit
from kitchen.games.dinner_rush.week import pack as week_packs
from kitchen.storage import exports, packs


@click.group("pack", no_args_is_help=False)
def pack_group() -> None:
    """Export, check and print decks, boards and menus."""


def write(path: Path, text: str, *, err: bool = False) -> None:
    backup = exports.write(path, text)
    options.say(f"Wrote {path}." + f" What it held is now in {backup}." * bool(backup), err=err)


@pack_group.command()
@options.game
@options.pack
@click.option("--week", "is_week", is_flag=True, help="The pack of Dinner Rush's campaign.")
@click.option(
    "-o",
    "--output",
    type=options.FILE,
    metavar="FILE",
    help="Write it there: as CSV if the name ends in .csv.",
)
def export(kit: AnyKit, pack: str | None, is_week: bool, output: Path | None) -> None:
    """Give a game's default pack, or --pack, to edit."""
    if is_week:
        options.need_a_week(kit)
        if output and packs.is_csv(output):
            raise click.UsageError("A week has no rows of cards. Name a file that ends in .toml.")
        text = week_packs.BUILT_IN.read_text("utf-8")
    else:
        text = exports.spelled_for(output or Path(), chosen := kit.pack(pack), chosen.text)
    if output:
        write(output, text)
    else:
        click.echo(text.encode(), nl=False)


@pack_group.command()
@click.argument("file", type=options.FILE)
def check(file: Path) -> None:
    """Report every mistake in a pack, or preview it."""
    if not packs.is_csv(file) and week_packs.is_week(file):
        found = week_packs.read(file).pack
        counts = f"{len(found.day)} days, {len(found.grade)} grades, {len(found.complication)} complications and {len(found.upgrade)} upgrades."
        options.say(f"OK: {found.name}, a week of dinner-rush.", counts)
        return
    pack = packs.read(file)
    rules = [f"House rules: {', '.join(map('='.join, pack.rules.items()))}."] * bool(pack.rules)
    options.say(f"OK: {pack.credit}, for {pack.game}.", *rules, *map(str.rstrip, pack.preview))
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
    from kitchen.lab import paper

    if output.suffix.lower() not in (".html", ".htm"):
        raise click.UsageError(
            f"{output} must end in .html. A browser can then print it, or save it as a PDF."
        )
    pack = packs.read(packs.place_of(file, games.CATALOGUE))
    kit = games.find(pack.game)
    credit = f"{kit.title}, by {kit.designer}"
    printout = kit.printout(pack, credit)
    exports.write(output, paper.page(pack, credit, printout), keeps_the_old=False)
    options.say(
        f"Wrote {output}: {len(printout.sheets)} sheets. Open it in a browser, and print at 100%."
    )
