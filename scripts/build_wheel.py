"""Builds a manylinux wheel into `dist`, and times one `uvx` command from there to the menu.

That command has an empty cache, and no Rust or C compiler on its path. Python is there already.
"""

import contextlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.terminal import Terminal

ROOT = Path(__file__).resolve().parent.parent
MOST_SECONDS = 30
# What `uvx` is short for. Not every package of uv has the short name.
UVX = ("uv", "tool", "run")


def build(folder: Path) -> Path:
    """Zig links against an old C library, so the wheel runs on older systems than this one."""
    maturin = [
        *UVX,
        "--from",
        "maturin[zig]>=1.9.4,<2",
        "maturin",
        "build",
        "--release",
        "--locked",
    ]
    subprocess.run(
        [*maturin, "--zig", "--compatibility", "manylinux_2_28", "--out", folder],
        cwd=ROOT,
        check=True,
    )
    (wheel,) = folder.glob("*manylinux_2_28*.whl")
    (ROOT / "dist").mkdir(exist_ok=True)
    return Path(shutil.move(wheel, ROOT / "dist" / wheel.name))


def seconds_to_the_menu(wheel: Path, folder: Path) -> float:
    # The script that uv writes for a command calls the last two.
    for tool in ("uv", "dirname", "realpath"):
        (folder / tool).symlink_to(shutil.which(tool) or sys.exit(f"Install {tool} first."))
    env = {
        "PATH": str(folder),
        "UV_CACHE_DIR": str(folder / "cache"),
        "UV_TOOL_DIR": str(folder / "tools"),
        "UV_PYTHON": str(Path(sys.executable).resolve()),
        "KITCHEN_HOME": str(folder / "home"),
    }
    with Terminal([*UVX, "--from", f"{wheel}[sound]", "kitchen-tui"], env=env) as terminal:
        return terminal.wait_for("Play with friends", MOST_SECONDS)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        wheel = build(Path(folder))
        seconds = seconds_to_the_menu(wheel, Path(folder))
    print(f"{wheel.relative_to(ROOT)} reached the menu in {seconds:.1f} s.")


if __name__ == "__main__":
    main()
