"""`kitchen-tui pack print`."""

from pathlib import Path

import click

from kitchen import games
from kitchen.cli import options
from kitchen.core import KitchenError
from kitchen.lab.game_lab import lab_of
from kitchen.lab.printing import card_images, pages, typeset, web_page
from kitchen.storage import files, packs, user_files

_PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
_ADVICE = "Print at 100%, and check that the bar at the foot of a sheet is 30 mm long."


def _write_folder(folder: Path, contents: dict[str, bytes]) -> None:
    try:
        folder.mkdir(exist_ok=True)
    except OSError as error:
        raise KitchenError(f"{folder}: Can't make this folder: {files.cause(error)}.") from None
    backups = sum(bool(user_files.write(folder / name, data)) for name, data in contents.items())
    kept = f" What {backups} of them held is now in .bak files." if backups else ""
    options.say(f"Wrote {len(contents)} files in {folder}.{kept}")


@click.command("print")
@click.argument("file")
@click.option(
    "-o",
    "--output",
    type=options.FILE,
    metavar="FILE",
    required=True,
    help="A name that ends in .pdf or .html or, with --for, a folder.",
)
@click.option(
    "--for",
    "purpose",
    type=click.Choice(["png", "tts"], case_sensitive=False),
    help="A PNG of each card with bleed, for a print shop, or the files for Tabletop Simulator.",
)
@click.option(
    "--paper", type=click.Choice([*_PAPERS], case_sensitive=False), help="For a PDF. A4 by default."
)
def print_pack(file: str, output: Path, purpose: str | None, paper: str | None) -> None:
    """Lay out a pack's cards or board at true size, with the rules.

    FILE may also be a built-in pack's name.
    """
    is_pdf = output.suffix.lower() == ".pdf"
    if not purpose:
        user_files.check_place(output, "A printout", [".pdf", ".html", ".htm"])
    if not purpose and not is_pdf:
        options.refuse_beside("for HTML, which fits both", {"--paper": paper})
    pack = packs.read(packs.place_of(file, games.CATALOGUE))
    game = games.find(pack.game)
    credit, size = f"{game.title}, by {game.designer}", _PAPERS[paper or "a4"]
    if not (print_out := lab_of(game).printout):
        raise click.UsageError(f"{game.title} has nothing to print.")
    printout = print_out(pack, credit, game.rules_text(pack.text))
    if purpose:
        if not printout.decks:
            raise click.UsageError(f"{game.title} has no cards. Print its board to a .pdf file.")
        rules = pages.pages([*pages.rule_sheets(game.title, printout)], credit, pack.credit)
        contents = (
            card_images.for_a_print_shop(printout.decks)
            if purpose == "png"
            else card_images.for_tabletop_simulator(printout.decks, pack.name, output)
        )
        _write_folder(output, contents | {"rules.pdf": typeset.pdf(rules, size, game.title)})
        return
    laid_out = pages.pages(pages.sheets(game.title, printout), credit, pack.credit)
    if is_pdf:
        options.write_file(output, typeset.pdf(laid_out, size, pack.name))
    else:
        notes = (f"{credit}.", pack.about, f"It fits A4 and Letter. {_ADVICE}")
        options.write_file(output, web_page.write(laid_out, pack.credit, notes))
    options.say(f"It has {len(laid_out)} sheets. {_ADVICE}")
