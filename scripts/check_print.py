"""Prints each game's pack on A4 and on Letter, as a PDF and from HTML, and measures the pages.

It needs `chromium`, and Poppler's `pdftoppm` and `pdftotext`.
"""

import argparse
import itertools
import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops

from benches.options import COMMAND

SAMPLES = Path(__file__).parents[1] / "tests/stored/samples/packs-1"
# In millimetres.
PAPERS = {"A4": (210, 297), "Letter": (215.9, 279.4)}
DOTS, TOLERANCE, LEAST_MARGIN = 8, 0.4, 2.5
CARDS = ([63] * 3, [88] * 3)


class Case(NamedTuple):
    pack: str
    pages: int
    # The distances between the first page's cut marks, across and down.
    cuts: tuple[list[int], list[int]]
    # How often each must be printed.
    words: dict[str, int]


CASES = (
    Case("street-food", 10, CARDS, {"Stray Cat": 10 + 1, "鸡蛋仔": 4, "Shield your meal": 3 + 1}),
    Case("second-sitting", 8, CARDS, {"Miso Soup": 1, "$296": 2, "by John du Bois": 43 + 8 + 1}),
    Case("banquet", 3, ([189], [264]), {"Waiter 2": 4, "by Bryson Coleman": 5}),
    Case(str(SAMPLES / "themed.toml"), 6, CARDS, {"<b>Heist</b>": 4 + 1}),
)


def run(*words: object) -> str:
    done = subprocess.run([*map(str, words)], capture_output=True, encoding="utf-8", timeout=120)
    if done.returncode:
        raise SystemExit(f"{words[0]} failed:\n{done.stderr}")
    return done.stdout


def print_to_pdf(page: Path, paper: str) -> Path:
    """The command line has no choice of paper, so a copy of the page names it."""
    sized, pdf = (page.with_name(f"{page.stem}-{paper}.{suffix}") for suffix in ("html", "pdf"))
    sized.write_text(
        page.read_text("utf-8").replace("@page {", f"@page {{ size: {paper};"), "utf-8"
    )
    browser = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))),
        "chromium",
    )
    # Chromium's sandbox won't start for root, and the page is our own.
    flags = ["--headless", "--no-pdf-header-footer", *["--no-sandbox"] * (os.geteuid() == 0)]
    offline = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        run(browser, *flags, *offline, f"--user-data-dir={profile}", f"--print-to-pdf={pdf}", sized)
    return pdf


def gaps(strip: Image.Image) -> list[float]:
    """Between the dark marks of a strip one dot thick."""
    runs = re.finditer(rb"[\x00-\xa0]+", strip.tobytes())
    return [(b - a) / DOTS for a, b in itertools.pairwise(sum(run.span()) / 2 for run in runs)]


def faults(case: Case, pdf: Path, paper: str) -> list[str]:
    run("pdftoppm", "-r", DOTS * 25.4, "-gray", "-singlefile", pdf, pdf.with_suffix(""))
    image, text = Image.open(pdf.with_suffix(".pgm")), run("pdftotext", "-raw", pdf, "-")
    left, top, right, bottom = ImageChops.invert(image).getbbox() or (0, 0, 0, 0)
    across = gaps(image.crop((0, top + DOTS, image.width, top + DOTS + 1)))
    down = gaps(image.crop((left + DOTS, 0, left + DOTS + 1, image.height)))
    margin = min(left, top, image.width - right, image.height - bottom) / DOTS
    sizes = {
        "the paper": ([dots / DOTS for dots in image.size], PAPERS[paper]),
        "the cuts across": (across, case.cuts[0]),
        "the cuts down": (down, case.cuts[1]),
    }
    found = [
        f"{what}: {seen} mm, not {wanted}"
        for what, (seen, wanted) in sizes.items()
        if len(seen) != len(wanted)
        or any(abs(a - b) > TOLERANCE for a, b in zip(seen, wanted, strict=True))
    ]
    # Text on its side comes out a word or a letter to a line.
    joined = "".join(text.split())
    counts = {words: (joined.count(words.replace(" ", "")), n) for words, n in case.words.items()}
    counts["a page"] = text.count("\f"), case.pages
    found += [
        f"{words!r} is there {seen} times, not {n}"
        for words, (seen, n) in counts.items()
        if seen != n
    ]
    return found + [f"ink comes within {margin} mm of the edge"] * (margin < LEAST_MARGIN)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="leave the PDFs there")
    kept = parser.parse_args().keep
    with tempfile.TemporaryDirectory() as scratch:
        (folder := kept or Path(scratch)).mkdir(parents=True, exist_ok=True)
        for case in CASES:
            page = folder.resolve() / f"{Path(case.pack).stem}.html"
            run(COMMAND, "pack", "print", case.pack, "-o", page)
            for paper in PAPERS:
                direct = page.with_name(f"{page.stem}-{paper}-direct.pdf")
                run(COMMAND, "pack", "print", case.pack, "-o", direct, "--paper", paper)
                for pdf in (direct, print_to_pdf(page, paper)):
                    if found := faults(case, pdf, paper):
                        raise SystemExit(f"{pdf.name}: {'; '.join(found)}.")
                    print(f"{pdf.name}: {case.pages} pages at true size")


if __name__ == "__main__":
    main()
