"""The secret in the host's private link. It is kept, so that the link outlives a restart."""

import os
import secrets
from pathlib import Path

from iceflow_protocol import limits
from iceflow_server.store.database import unusable

FILE_NAME = "host-token.txt"


def host_token(folder: Path) -> str:
    """Return a data folder's token, or make one that only this user can read."""
    path = folder / FILE_NAME
    try:
        token = path.read_text("ascii", "ignore").strip() if path.exists() else ""
        if len(token) not in limits.TOKEN_CHARACTERS:
            token = secrets.token_urlsafe(18)
            with os.fdopen(
                os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w"
            ) as file:
                file.write(f"{token}\n")
    except OSError as error:
        raise unusable(folder, error) from error
    return token
