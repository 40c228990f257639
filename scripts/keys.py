"""What a terminal sends for each named key."""

KEYS = {
    "enter": "\r", "escape": "\x1b", "space": " ", "tab": "\t", "backspace": "\x7f",
    "up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D",
    "focus-in": "\x1b[I", "focus-out": "\x1b[O", "ctrl+c": "\x03", "ctrl+q": "\x11",
    "shift+tab": "\x1b[Z", "delete": "\x1b[3~", "home": "\x1b[H", "end": "\x1b[F",
    "ctrl+p": "\x10", "ctrl+s": "\x13", "ctrl+z": "\x1a", "pageup": "\x1b[5~", "pagedown": "\x1b[6~",
}  # fmt: skip
