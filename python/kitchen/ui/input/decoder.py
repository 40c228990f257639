"""Turns a terminal's bytes into Textual's events, and ignores whatever it can't understand.

This module finds where each sequence ends, and Textual's parser then reads it. Left alone, that
parser takes Esc and a letter for Alt, and types out the sequences that it doesn't know.
"""

import codecs
import re
from collections.abc import Callable, Generator, Iterator

from textual import events
from textual.keys import Keys
from textual.message import Message

from kitchen.ui.input import kitty
from kitchen.ui.textual_patches import XTermParser

# How long to wait for more bytes after an Esc, and within a longer sequence or a paste.
ESCAPE_SECONDS, SEQUENCE_SECONDS = 0.05, 1.0
MAX_SEQUENCE, MAX_PASTE, MAX_SIDE = 4096, 1000, 2000

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
# A Linux console's function key, an old-style mouse report, and the two usual kinds of sequence.
_SEQUENCE = re.compile(r"\x1b(?:\[\[[A-E]|\[M[ -~]{3}|\[(?!M|\[)[0-?]*[ -/]*[@-~]|O[!-~])")
_UNFINISHED = re.compile(r"\x1b(?:\[\[|\[M[ -~]{0,2}|\[[0-?]*[ -/]*|O)?")


class Decoder:
    """Decodes input as it arrives. `may_pass` can reject a character, sequence or paste early."""

    def __init__(
        self, encoding: str = "utf-8", may_pass: Callable[[str], bool] = lambda _: True
    ) -> None:
        self._may_pass = may_pass
        self._decode = codecs.getincrementaldecoder(encoding)("ignore").decode
        self._parser = XTermParser()
        self._pending, self._since = "", 0.0
        self._pasted: str | None = None
        self._reports_repeats = False

    @property
    def deadline(self) -> float | None:
        """When to call `feed` with no data, if nothing has come by then."""
        if self._pasted is None and not self._pending:
            return None
        may_be_keys = self._pasted is None and len(self._pending) <= 2
        return self._since + (ESCAPE_SECONDS if may_be_keys else SEQUENCE_SECONDS)

    def feed(self, data: bytes, now: float) -> Iterator[Message]:
        if not data and now >= (self.deadline or now):
            yield from self._give_up()
        if not (fresh := self._decode(data)):
            return
        text, at = self._pending + fresh, 0
        self._pending, self._since = "", now
        while at < len(text):
            if self._pasted is not None:
                at = yield from self._paste(text, at)
            elif text[at] != "\x1b" and self._may_pass(text[at]):
                yield from self._parse(text[at])
                at += 1
            elif text[at] != "\x1b":
                # Also drop the rest of this run of characters, which arrived at the same time.
                at = end if (end := text.find("\x1b", at)) >= 0 else len(text)
            elif found := _SEQUENCE.match(text, at):
                yield from self._sequence(found[0])
                at = found.end()
            elif (found := _UNFINISHED.match(text, at)) and found.end() == len(text):
                self._pending = found[0] if len(found[0]) <= MAX_SEQUENCE else ""
                return
            elif found and len(found[0]) > 2:
                at = found.end()
            else:
                if self._may_pass("\x1b"):
                    yield events.Key("escape", "\x1b")
                at += 1

    def _give_up(self) -> Iterator[Message]:
        pending, was_pasting = self._pending, self._pasted is not None
        self._pending, self._pasted = "", None
        if 0 < len(pending) <= 2 and not was_pasting:
            escape = events.Key("escape", "\x1b")
            escape.time = self._since
            yield escape
            yield from self._parse(pending[1:])

    def _paste(self, text: str, at: int) -> Generator[Message, None, int]:
        end = text.find(_PASTE_END, at)
        stop = end if end >= 0 else max(len(text) - len(_PASTE_END), at)
        self._pasted = f"{self._pasted}{text[at:stop]}"[:MAX_PASTE]
        if end < 0:
            # The last few characters may be the start of the closing mark.
            self._pending = text[stop:]
            return len(text)
        if self._may_pass(_PASTE_END):
            yield events.Paste(self._pasted)
        self._pasted = None
        return end + len(_PASTE_END)

    def _sequence(self, sequence: str) -> list[Message]:
        try:
            if sequence == _PASTE_START:
                self._pasted = ""
            elif self._may_pass(sequence):
                report = kitty.REPORT.fullmatch(sequence)
                is_kittys = report and (report[3] or report[5] == "u")
                return self._reported(report) if report and is_kittys else self._parse(sequence)
        except (ValueError, ArithmeticError):
            self._renew_parser()
        return []

    def _reported(self, report: re.Match[str]) -> list[Message]:
        self._reports_repeats |= report[3] in (kitty.REPEAT, kitty.RELEASE)
        keys = [] if report[3] == kitty.RELEASE else kitty.keys_in(report)
        return [self._key(*key, is_repeat=report[3] == kitty.REPEAT) for key in keys]

    def _key(self, key: str, character: str | None, is_repeat: bool = False) -> events.Key:
        if self._reports_repeats:
            return kitty.Keystroke(key, character, is_repeat)
        return events.Key(key, character)

    def _parse(self, text: str) -> list[Message]:
        found = [*self._parser.feed(text)] if text else []
        if not found:
            self._renew_parser()
        return [
            self._key(message.key, message.character)
            if isinstance(message, events.Key)
            else message
            for message in found
            if _is_valid(message)
        ]

    def _renew_parser(self) -> None:
        """Replaces the parser, which may be stuck waiting for the end of an unknown sequence."""
        old, new = self._parser, XTermParser()
        new.mouse_pixels, new.terminal_size = old.mouse_pixels, old.terminal_size
        new.terminal_pixel_size, self._parser = old.terminal_pixel_size, new


def _is_valid(message: Message) -> bool:
    if isinstance(message, events.Resize):
        return all(0 < side <= MAX_SIDE for side in message.size)
    return not isinstance(message, events.Key) or message.key != Keys.Ignore
