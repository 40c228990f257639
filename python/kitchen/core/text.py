"""Users' text, made safe for the core and for a terminal."""

import re
import unicodedata

# Control codes, halves of a character, line breaks, and marks that turn or hide the text around
# them. Joiners, soft hyphens and the other invisible characters of real writing stay.
_OBEYED = r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u206f\ud800-\udfff\ufeff\ufff9-\ufffb]"


def printable(text: str) -> str:
    """Text without the codes that a terminal would obey."""
    return text if text.isprintable() else re.sub(_OBEYED, "?", text)


def keyword(text: str) -> str:
    """As the core reads a key: without its letter case, stray spaces or choice of separator."""
    return "-".join(re.findall(r"[^\s_-]+", unicodedata.normalize("NFKC", text))).lower()


def name_key(name: str) -> str:
    """Names that differ only in case or in invisible marks have one key, and are one person."""
    seen = (
        char for char in unicodedata.normalize("NFKC", name) if unicodedata.category(char) != "Cf"
    )
    return "".join(seen).casefold().strip()


def as_markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>~|]|&(?=\S)", r"\\\g<0>", text)


def encodable(text: str) -> str:
    """Command lines can hold bytes that are no text, which the core would not take."""
    return text.encode(errors="replace").decode()
