"""Prints the tables of `docs/balance.md`, from simulated games between bots."""

import argparse

from scripts.balance import Table, dinner_rush, turns

TABLES = {
    table.__name__: table
    for table in (
        *(dinner_rush.shifts, dinner_rush.work, dinner_rush.skill, dinner_rush.difficulties),
        *(turns.ladder, turns.strangers, turns.takeout_ideas, turns.point_chef_ideas),
        *(turns.deck, turns.boards, turns.workers),
    )
}


def show(table: Table) -> None:
    for at, row in enumerate(table):
        print(f"| {' | '.join(row)} |" + (f"\n{'|---' * len(row)}|" if at == 0 else ""), flush=True)
    print()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", action="append", choices=TABLES, help="all by default")
    parser.add_argument("--games", type=int, default=1000, help="for most figures")
    parser.add_argument(
        "--first-release",
        metavar="PYTHON",
        help="play the hard bot of commit 059d740 instead, which this Python has installed",
    )
    chosen = parser.parse_args()
    if chosen.first_release:
        show(turns.first_release(chosen.games, chosen.first_release))
    for name in chosen.only or (() if chosen.first_release else TABLES):
        show(TABLES[name](chosen.games))


if __name__ == "__main__":
    main()
