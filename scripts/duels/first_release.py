"""The hard bot of commit 059d740, which runs in that release's own Python."""

import functools
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass

from kitchen.core import Action
from kitchen.core.session import Session

# For each save that it reads, it prints the hard bot's choice as a place in the legal actions.
_SERVER = """
import sys
from kitchen.engine import Session
for save in sys.stdin:
    session = Session.load(save)
    print(session.core.legal_actions(None).index(session.advise("bot:hard").action), flush=True)
"""


@functools.cache
def _server(python: str) -> subprocess.Popen[str]:
    """It ends when this process does, and so closes its input."""
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [python, "-IX", "utf8", "-c", _SERVER], stdin=pipe, stdout=pipe, encoding="utf-8"
    )


@dataclass(frozen=True)
class FirstHardBot:
    python: str

    def __call__(self, session: Session) -> Sequence[Action]:
        server = _server(self.python)
        assert server.stdin
        assert server.stdout
        print(session.native.to_json(), file=server.stdin, flush=True)
        return [session.native.legal_actions(None)[int(server.stdout.readline())]]
