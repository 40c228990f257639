"""Users' text, made safe for the core and for a terminal."""

import re
import unicodedata

# Control codes, surrogates, line breaks, and marks that reverse or hide the text around them.
# Joiners, soft hyphens and other invisible characters that real writing needs are not matched.
_OBEYED = r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u206f\ud800-\udfff\ufeff\ufff9-\ufffb]"


def printable(text: str) -> str:
    """Replaces with "?" the control codes that a terminal would act on."""
    return text if text.isprintable() else re.sub(_OBEYED, "?", text)


def keyword(text: str) -> str:
    """Normalises a key as the core does: its case, stray spaces and separators."""
    return "-".join(re.findall(r"[^\s_-]+", unicodedata.normalize("NFKC", text))).lower()


def name_key(name: str) -> str:
    """A key for comparing people's names, which ignores case and invisible marks."""
    seen = (
        char for char in unicodedata.normalize("NFKC", name) if unicodedata.category(char) != "Cf"
    )
    return "".join(seen).casefold().strip()


def as_markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>~|]|&(?=\S)", r"\\\g<0>", text)


def encodable(text: str) -> str:
    """Replaces with "?" what UTF-8 can't encode, such as stray bytes from a command line."""
    return text.encode(errors="replace").decode()
