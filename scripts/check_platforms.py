"""Checks that each locked dependency and extra needs no compiler, wherever a wheel is released."""

import itertools
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PLATFORMS = (
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
)
PYTHONS = ("3.11", "3.12", "3.13", "3.14")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        locked = Path(folder, "pylock.toml")
        export = ["uv", "export", "--quiet", "--locked", "--all-extras", "--no-dev"]
        subprocess.run([*export, "--no-emit-project", "-o", locked], cwd=ROOT, check=True)
        install = ["uv", "pip", "install", "--quiet", "--dry-run", "--only-binary", ":all:"]
        install += ["--preview-features", "pylock", "--target", folder, "-r", str(locked)]
        for platform, python in itertools.product(PLATFORMS, PYTHONS):
            if subprocess.call(
                [*install, "--python-platform", platform, "--python-version", python]
            ):
                sys.exit(f"A wheel is missing for {platform}, with Python {python}.")
    print(f"Everything has a wheel on {len(PLATFORMS)} platforms, for Python {', '.join(PYTHONS)}.")


if __name__ == "__main__":
    main()
