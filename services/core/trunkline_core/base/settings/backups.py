"""Where the daily backups go, and how many are kept."""

import re
from dataclasses import dataclass
from pathlib import Path

from trunkline_core.base.settings.variables import BadSetting, Environment, setting


@dataclass(frozen=True)
class BackupSettings:
    folder: Path | None = None
    # 0 if the host backs up in another way.
    kept: int = 7


def backup_settings(environment: Environment) -> BackupSettings:
    folder = setting(environment, "BACKUP_DIR")
    kept = setting(environment, "BACKUPS_KEPT") or str(BackupSettings.kept)
    if not re.fullmatch("[0-9]{1,3}", kept):
        raise BadSetting("BACKUPS_KEPT", f"must be a whole number from 0 to 999, not {kept!r}.")
    return BackupSettings(Path(folder).expanduser() if folder else None, int(kept))
