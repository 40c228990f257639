"""The server's SSH host key, which is created on first use and then kept."""

import asyncssh

from kitchen.core import KitchenError
from kitchen.storage import files, writing

MAX_BYTES = 16 * 1024


def load() -> asyncssh.SSHKey:
    path = files.home() / "ssh_host_key"
    try:
        if not path.exists():
            key = asyncssh.generate_private_key("ssh-ed25519").export_private_key()
            writing.store(path, key.decode(), is_private=True)
        if path.stat().st_mode & 0o077:
            path.chmod(0o600)
        return asyncssh.import_private_key(files.read_bytes(path, MAX_BYTES, KitchenError))
    except OSError as error:
        raise KitchenError(f"{path}: Can't keep the host key: {files.cause(error)}.") from None
    except asyncssh.KeyImportError:
        raise KitchenError(
            f"{path}: The host key is damaged. Delete it to get a new one."
        ) from None
