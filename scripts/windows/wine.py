"""A Windows Python with Kitchen built for it, in a Wine prefix under `target/windows`."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PLACE = ROOT / "target" / "windows"
PYTHON, RUST_SOURCE, PREFIX = PLACE / "python", PLACE / "rust", PLACE / "prefix"
PACKAGES = PYTHON / "Lib" / "site-packages"
PYTHON_VERSION = "3.11"
C_COMPILER = "x86_64-w64-mingw32-gcc"
# Each program that is needed, and where to get it.
TOOLS = {
    "wine": "Debian's wine and wine64",
    C_COMPILER: "Debian's gcc-mingw-w64-x86-64-win32",
    "micromamba": "conda-forge's micromamba",
    "ssh": "Debian's openssh-client",
    "chromium": "Debian's chromium",
}


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


ENVIRONMENT = {
    **{name: value for name, value in os.environ.items() if name not in ("TERM", "COLORTERM")},
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # NumPy and miniaudio abort in Wine's own ucrtbase, so the one that comes with Python is loaded.
    "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase=n,b;winedbg.exe=d",
    "WINEPATH": ";".join(map(windows_path, (PYTHON, PYTHON / "Library" / "bin"))),
    # Wine reads file names by this, and gives programs the code page of Western Europe.
    "LC_ALL": "C.UTF-8",
}
_FOR_WINDOWS = ("--locked", "-Zbuild-std", "--target", "x86_64-pc-windows-gnu")
_CARGO_ENVIRONMENT = {
    # The standard library is built from source, so that the toolchain needs no Windows target.
    "RUSTC_BOOTSTRAP": "1",
    "__CARGO_TESTS_ONLY_SRC_ROOT": str(RUST_SOURCE / "lib/rustlib/src/rust/library"),
    "CARGO_TARGET_DIR": str(PLACE / "build"),
    "CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER": "wine",
    "PYO3_CROSS_PYTHON_VERSION": PYTHON_VERSION,
    "PYO3_CROSS_LIB_DIR": str(PYTHON / "libs"),
}

# Wine's clocks agree and are fine-grained. Windows' may be far apart, which shows any code that
# mixes them up, and two of them tick 64 times a second, which Dask waits for.
_CLOCKS = """import time
def monotonic(true=time.monotonic):
    return true() * 64 // 1 / 64
def now(true=time.time):
    return true() * 64 // 1 / 64
def perf_counter(true=time.perf_counter):
    return true() + 30
time.monotonic, time.time, time.perf_counter = monotonic, now, perf_counter
"""


def run(words: Sequence[object], minutes: int = 15, env: Mapping[str, str] | None = None) -> None:
    """Runs a command with its output in a pipe, since Python under Wine can't write to a file."""
    command = ["timeout", f"{minutes}m", *map(str, words)]
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env={**ENVIRONMENT, **(env or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        for line in process.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    if process.returncode:
        sys.exit(f"This failed, with status {process.returncode}: {' '.join(command)}")


def python(*words: str) -> list[str]:
    return ["wine", str(PYTHON / "python.exe"), *words]


def cargo_test() -> None:
    run(["cargo", "test", "--quiet", *_FOR_WINDOWS], 30, _CARGO_ENVIRONMENT)


def _from_conda(folder: Path, *words: str) -> None:
    if not folder.exists():
        create = ["micromamba", "create", "--yes", "--quiet", "--channel", "conda-forge"]
        run([*create, "--prefix", folder, *words])


def set_up() -> None:
    """Fetches Python, Rust's source and the locked dependencies, and makes the prefix."""
    if missing := [source for tool, source in TOOLS.items() if not shutil.which(tool)]:
        sys.exit(f"Install these first: {', '.join(missing)}.")
    PLACE.mkdir(parents=True, exist_ok=True)
    rust = subprocess.check_output(["rustc", "--version"], encoding="utf-8").split()[1]
    _from_conda(RUST_SOURCE, "--no-deps", f"rust-src={rust}")
    _from_conda(PYTHON, "--platform", "win-64", f"python={PYTHON_VERSION}")
    # micromamba puts pip where Linux would have it, and Wine would take that folder for Lib.
    if (misplaced := PYTHON / "lib").exists():
        packages = misplaced / f"python{PYTHON_VERSION}" / "site-packages"
        shutil.copytree(packages, PACKAGES, dirs_exist_ok=True)
        shutil.rmtree(misplaced)
    locked = PLACE / "requirements.txt"
    run(["uv", "export", "--quiet", "--locked", "--no-emit-project", "--output-file", locked])
    platform = ["--python-platform", "windows", "--python-version", PYTHON_VERSION]
    install = ["uv", "pip", "install", "--quiet", "--only-binary", ":all:", *platform]
    run([*install, "--target", PACKAGES, "--requirements", locked])
    (PACKAGES / "sitecustomize.py").write_text(_CLOCKS, encoding="utf-8")
    if not PREFIX.exists():
        run(["wineboot", "--init"])
        run(["wine", "winecfg", "-v", "win10"])
    library = PREFIX / "drive_c/windows/system32/bcryptprimitives.dll"
    run([C_COMPILER, "-shared", Path(__file__).with_name("random.c"), "-o", library])


def install() -> None:
    """Builds Kitchen's wheel, and installs it with Windows' own pip."""
    wheels = PLACE / "wheels"
    shutil.rmtree(wheels, ignore_errors=True)
    build = ["uv", "tool", "run", "maturin", "build", "--release", "--out", wheels]
    run([*build, *_FOR_WINDOWS], 30, _CARGO_ENVIRONMENT)
    pip = python("-m", "pip", "install", "--quiet", "--no-index", "--no-deps", "--force-reinstall")
    run([*pip, "--no-warn-script-location", *map(windows_path, wheels.iterdir())])
