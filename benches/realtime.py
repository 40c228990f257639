"""Dinner Rush in a pseudo-terminal: frames a second, key to screen, processor, memory, output.

A script plays alone among bots, helping at one station after another. The key that is timed is
the hop, which redraws the whole screen. The output is stamped as it comes, and read afterwards.
"""

import math
import random
import re
import statistics
import tempfile
import time
from collections.abc import Sequence

import psutil
import pyte

from benches.options import COMMAND, is_quick
from scripts.terminal import Terminal

# A terminal that gives this answer gets each frame between two marks.
SYNCHRONISED, FRAME_END = "\x1b[?2026;2$y", b"\x1b[?2026l"
RULES = (
    "--rule level=quiet-night --rule auto_flip=on --seed 1 --players Ana,bot:hard,bot:hard,bot:hard"
)
TIMED_KEY, ROUND_OF_KEYS = "tab", ("tab", "4", "left", "4", "right")
WARM_UP_SECONDS = 12

Chunks = list[tuple[float, bytes]]


def play(terminal: Terminal, keys: Sequence[str], seconds: float, chunks: Chunks) -> list[float]:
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


def read_back(chunks: Chunks, pressed: list[float], size: tuple[int, int]) -> list[float]:
    """Each key's delay until the end of the frame that names another station."""
    screen = pyte.Screen(*size)
    stream = pyte.ByteStream(screen)

    def station() -> list[str]:
        return re.findall(
            r"You are the (\w+)", "".join(screen.buffer[0][x].data for x in range(40))
        )

    delays, waiting, before = [], None, station()
    keys = list(reversed(pressed))
    for at, data in chunks:
        while keys and keys[-1] <= at:
            waiting, before = keys.pop(), station()
        stream.feed(data)
        if waiting and FRAME_END in data and station() != before:
            delays.append(at - waiting)
            waiting = None
    return delays


def measure(size: tuple[int, int], warm_up: float, seconds: float) -> str:
    with tempfile.TemporaryDirectory() as home:
        command = [COMMAND, "play", "dinner-rush", *RULES.split()]
        with Terminal(command, *size, {"KITCHEN_HOME": home}) as terminal:
            terminal.wait_for("Try your keys")
            terminal.send(SYNCHRONISED, "space")
            terminal.wait_for("Ready")
            while "Ready" in terminal.text():
                terminal.read(0.1)
            chunks: Chunks = [(0, bytes(terminal.output))]
            play(terminal, ROUND_OF_KEYS, warm_up, chunks)
            process, first, began = psutil.Process(terminal.pid), len(chunks), time.perf_counter()
            process.cpu_percent()
            pressed = play(terminal, ROUND_OF_KEYS, seconds, chunks)
            took, processor = time.perf_counter() - began, process.cpu_percent()
            memory = process.memory_info().rss / 2**20
    output = b"".join(data for _, data in chunks[first:])
    frames = output.count(FRAME_END)
    delays = sorted(read_back(chunks, pressed, size)) or [math.nan]
    slowest = delays[math.ceil(0.99 * len(delays)) - 1]
    return (
        f"{size[0]}x{size[1]}: {frames / took:.1f} frames/s, {processor:.0f}% of a core, {memory:.0f} MB, "
        f"{len(output) / took / 1000:.0f} KB/s, "
        f"key to screen {statistics.median(delays) * 1000:.0f} ms, p99 {slowest * 1000:.0f} ms "
        f"({len(delays)} keys)"
    )


def main() -> None:
    warm_up, seconds = (0.1, 0.5) if is_quick(__doc__) else (WARM_UP_SECONDS, 60)
    for size in ((80, 24), (160, 50)):
        random.seed(1)
        print(measure(size, warm_up, seconds), flush=True)


if __name__ == "__main__":
    main()
