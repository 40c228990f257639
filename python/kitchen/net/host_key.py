"""The server's SSH host key, which is created on first use and then kept."""

import os
import tempfile
from pathlib import Path

import asyncssh

from kitchen.core import KitchenError
from kitchen.storage import files

MAX_BYTES = 16 * 1024


def _make(path: Path) -> None:
    """Writes a new key atomically, readable only by its owner, unless one already exists."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=".key-")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
        if not path.exists():
            Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def load() -> asyncssh.SSHKey:
    path = files.home() / "ssh_host_key"
    try:
        if not path.exists():
            _make(path)
        if path.stat().st_mode & 0o077:
            path.chmod(0o600)
        return asyncssh.import_private_key(files.read_bytes(path, MAX_BYTES, KitchenError))
    except OSError as error:
        raise KitchenError(f"{path}: Can't keep the host key: {files.cause(error)}.") from None
    except asyncssh.KeyImportError:
        raise KitchenError(
            f"{path}: The host key is damaged. Delete it to get a new one."
        ) from None
