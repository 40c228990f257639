"""Sends random keys, clicks and resizes to every screen, through a real terminal."""

# The monkey sends this key after each burst, and the program answers with the name of its screen.
QUESTION = b"\x1b[24~"
ANSWER = "\x1b]monkey;{}\x07"
# In the data folder, it holds the line for a guest.
LINE_FILE = "ssh-line"
STACKS_FILE = "stacks.txt"
