"""The folder in which mail is kept for the host, on a server with no mail server."""

import re
import time
from contextlib import suppress
from datetime import timedelta
from enum import StrEnum
from pathlib import Path

from trunkline_core.base.ids import ID_PATTERN, new_id
from trunkline_core.base.settings.mail import MailSettings
from trunkline_core.base.syncing import move_into_place

# As long as any link works.
KEPT_FOR = timedelta(days=7)

_OUR_NAME = re.compile(rf"\.?{ID_PATTERN}(-{ID_PATTERN})?\.eml(\.part)?")


class MailDelivery(StrEnum):
    """With `kept_for_host` nothing is sent, and a person must ask the host for their link."""

    SENT = "sent"
    KEPT_FOR_HOST = "kept_for_host"
    NONE = "none"


def mail_delivery(settings: MailSettings | None) -> MailDelivery:
    if settings is None:
        return MailDelivery.NONE
    return MailDelivery.KEPT_FOR_HOST if _folder_of(settings) else MailDelivery.SENT


def write_mail(folder: Path, account_id: str, mail: bytes) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    unfinished = folder / f".{(name := f'{new_id()}-{account_id}.eml')}.part"
    unfinished.write_bytes(mail)
    move_into_place(unfinished, folder / name)


def erase_mail(settings: MailSettings | None, account_id: str) -> None:
    for path in _mails(settings):
        if account_id in path.name:
            path.unlink(missing_ok=True)


def prune_mail(settings: MailSettings | None) -> None:
    written_before = time.time() - KEPT_FOR.total_seconds()
    for path in _mails(settings):
        with suppress(FileNotFoundError):
            if path.stat().st_mtime < written_before:
                path.unlink()


def _mails(settings: MailSettings | None) -> list[Path]:
    """Only those that were written here, whatever else the host keeps in the folder."""
    folder = settings and _folder_of(settings)
    return [path for path in folder.glob("*") if _OUR_NAME.fullmatch(path.name)] if folder else []


def _folder_of(settings: MailSettings) -> Path | None:
    return settings.destination if isinstance(settings.destination, Path) else None
