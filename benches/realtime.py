"""Dinner Rush in a pseudo-terminal: frames a second, key to screen, processor, memory, output.

A script is the Head Chef and the Line Cook, and passes any two dice, so that the bots at the other
two stations are never short of dishes. The output is stamped as it comes, and read afterwards.
"""

import itertools
import math
import random
import re
import statistics
import tempfile
import time
from pathlib import Path

import psutil
import pyte

from benches.options import COMMAND, is_quick
from scripts.terminal import Terminal

# A terminal that gives this answer gets each frame between two marks.
SYNCHRONISED, FRAME_END = "\x1b[?2026;2$y", b"\x1b[?2026l"
RULES = "--rule auto_flip=on --rule timer=10 --rule head_chef=hard --seed 1 --players Ana,Bo,bot:hard,bot:hard"
# The Chef moves to the next ticket, which is the key that is timed. The rest keep dishes coming.
TIMED_KEY, ROUND_OF_KEYS = "a", "aeafavawawawag"
WARM_UP_SECONDS = 12

Chunks = list[tuple[float, bytes]]


def quick_menu() -> str:
    """A menu of one colour, so that the script's Cook has no colours to choose."""
    side = '{ quality = 2, stack = ["green", "green"] }'
    cards = (
        f'[[recipe]]\nname = "Dish {number:02}"\neasy = {side}\nhard = {side}\n'
        for number in range(40)
    )
    return 'game = "dinner-rush"\n' + "".join(cards)


def play(terminal: Terminal, keys: str, seconds: float, chunks: Chunks) -> list[float]:
    """Presses keys at uneven moments, and gives the times of the timed ones."""
    pressed, end = [], time.perf_counter() + seconds
    while time.perf_counter() < end:
        for key in keys:
            pressed += [time.perf_counter()] * (key == TIMED_KEY)
            terminal.send(key)
            until = time.perf_counter() + random.uniform(0.06, 0.12)
            while (left := until - time.perf_counter()) > 0:
                if data := terminal.take(left):
                    chunks.append((time.perf_counter(), data))
    return pressed


def read_back(
    chunks: Chunks, pressed: list[float], size: tuple[int, int]
) -> tuple[list[float], float]:
    """Each key's delay until another ticket is marked, and the share of keys with a dish on the move."""
    screen = pyte.Screen(*size)
    stream, chef_columns = pyte.ByteStream(screen), range(size[0] // 4)

    def marked() -> list[str]:
        """The largest art has its mark on the row above the name."""
        rows = ["".join(screen.buffer[y][x].data for x in chef_columns) for y in range(size[1])]
        near = (
            row[mark.start() :][:10] + below[mark.start() :][:12]
            for row, below in itertools.pairwise(rows)
            for mark in re.finditer("▸", row)
        )
        return [found[1] for text in near if (found := re.match(r"▸.\s*(Dish \d+)", text))]

    delays, carrying, waiting, before = [], 0, None, marked()
    keys = list(reversed(pressed))
    for at, data in chunks:
        while keys and keys[-1] <= at:
            # The tickets are out of sight while a dish is being checked.
            sent, before = keys.pop(), marked()
            waiting = waiting or (sent if before else None)
            carrying += any("!·" in row for row in screen.display)
        stream.feed(data)
        if waiting and (now := marked()) != before:
            delays += [at - waiting] * bool(now)
            waiting = None
    return delays, carrying / len(pressed)


def measure(size: tuple[int, int], warm_up: float, seconds: float) -> str:
    with tempfile.TemporaryDirectory() as home:
        pack = Path(home, "quick.toml")
        pack.write_text(quick_menu())
        command = [COMMAND, "play", "dinner-rush", "--pack", str(pack), *RULES.split()]
        with Terminal(command, *size, {"KITCHEN_HOME": home}) as terminal:
            terminal.wait_for("Key check")
            terminal.send(SYNCHRONISED, "space")
            terminal.wait_for("Ready")
            while "Ready" in terminal.text():
                terminal.read(0.1)
            terminal.send("z")
            chunks: Chunks = [(0, bytes(terminal.output))]
            play(terminal, ROUND_OF_KEYS, warm_up, chunks)
            process, first, began = psutil.Process(terminal.pid), len(chunks), time.perf_counter()
            process.cpu_percent()
            pressed = play(terminal, ROUND_OF_KEYS, seconds, chunks)
            took, processor = time.perf_counter() - began, process.cpu_percent()
            memory = process.memory_info().rss / 2**20
    output = b"".join(data for _, data in chunks[first:])
    frames = output.count(FRAME_END)
    delays, carrying = read_back(chunks, pressed, size)
    delays = sorted(delays) or [math.nan]
    slowest = delays[math.ceil(0.99 * len(delays)) - 1]
    return (
        f"{size[0]}x{size[1]}: {frames / took:.1f} frames/s, {processor:.0f}% of a core, {memory:.0f} MB, "
        f"{len(output) / took / 1000:.0f} KB/s, "
        f"key to screen {statistics.median(delays) * 1000:.0f} ms, p99 {slowest * 1000:.0f} ms "
        f"({len(delays)} keys, a dish carried for {carrying:.0%} of them)"
    )


def main() -> None:
    warm_up, seconds = (0.1, 0.5) if is_quick(__doc__) else (WARM_UP_SECONDS, 60)
    for size in ((80, 24), (160, 50)):
        random.seed(1)
        print(measure(size, warm_up, seconds), flush=True)


if __name__ == "__main__":
    main()
