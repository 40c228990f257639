"""Puts the page that phones and browsers load together, from the files in `web/`."""

import base64
import hashlib
from pathlib import Path

from kitchen.net.web import Page

FOLDER = Path(__file__).with_name("web")
# Each script uses those before it.
SCRIPTS = ("screen.js", "sound.js", "keys.js", "pad.js", "playout.js", "link.js", "page.js")


def _read(*names: str) -> str:
    return "\n".join((FOLDER / name).read_text(encoding="utf-8") for name in names)


def _source(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def load() -> Page:
    """One document with everything in it, so that joining takes one request."""
    style, script = _read("page.css"), _read(*SCRIPTS)
    html = _read("page.html").replace("<style></style>", f"<style>{style}</style>")
    html = html.replace("<script></script>", f"<script>{script}</script>")
    return Page(html, f"script-src {_source(script)}; style-src {_source(style)}")
