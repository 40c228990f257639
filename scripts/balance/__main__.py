"""Prints the tables of `docs/balance.md`, from simulated games between bots."""

import argparse

from scripts.balance import Table, dinner_rush, turns

TABLES = {
    table.__name__: table
    for table in (
        *(dinner_rush.levels, dinner_rush.pauses, dinner_rush.skill),
        *(dinner_rush.first_day, dinner_rush.small_crews),
        *(turns.ladder, turns.strangers, turns.takeout_ideas, turns.point_chef_ideas),
        turns.wrapped_bots,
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
    chosen = parser.parse_args()
    for name in chosen.only or TABLES:
        show(TABLES[name](chosen.games))


if __name__ == "__main__":
    main()
