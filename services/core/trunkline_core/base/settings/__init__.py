"""The `TRUNKLINE_*` environment variables, checked at start."""

from dataclasses import dataclass, field
from typing import Self
from urllib.parse import urlsplit

from trunkline_core.base.limits import Limits
from trunkline_core.base.settings.backups import BackupSettings, backup_settings
from trunkline_core.base.settings.fcm import FcmSettings, fcm_settings
from trunkline_core.base.settings.mail import MailSettings, mail_settings
from trunkline_core.base.settings.network import Network, cors_origins, trusted_proxies
from trunkline_core.base.settings.redis import redis_url
from trunkline_core.base.settings.registration import Registration, fixed_registration
from trunkline_core.base.settings.variables import (
    Environment,
    postgres_url,
    setting,
    switch,
    token,
    web_url,
)

_HERE = ("localhost", "127.0.0.1", "::1", "0.0.0.0", "::")


@dataclass(frozen=True)
class Settings:
    database_url: str = field(repr=False)
    redis_url: str = field(repr=False)
    replica_url: str | None = field(default=None, repr=False)
    rate_limits: bool = True
    allow_private_webhooks: bool = False
    public_url: str | None = None
    watch_public_url: bool = True
    trusted_proxies: tuple[Network, ...] = ()
    cors_origins: tuple[str, ...] = ()
    mail: MailSettings | None = None
    fcm: FcmSettings | None = None
    registration: Registration | None = None
    backups: BackupSettings = field(default_factory=BackupSettings)
    metrics_token: str | None = field(default=None, repr=False)
    limits: Limits = field(default_factory=Limits, repr=False)

    @property
    def shareable_url(self) -> str | None:
        """The public URL, unless it is this machine's own, as `trunkline up`'s is by default."""
        return None if urlsplit(self.public_url or "").hostname in _HERE else self.public_url

    @classmethod
    def from_environment(cls, environment: Environment) -> Self:
        public_url = web_url(environment, "PUBLIC_URL")
        return cls(
            database_url=postgres_url(environment, "DATABASE_URL"),
            redis_url=redis_url(environment),
            replica_url=setting(environment, "REPLICA_URL")
            and postgres_url(environment, "REPLICA_URL"),
            rate_limits=switch(environment, "RATE_LIMITS", default=True),
            allow_private_webhooks=switch(environment, "ALLOW_PRIVATE_WEBHOOKS", default=False),
            public_url=public_url,
            watch_public_url=switch(environment, "WATCH_PUBLIC_URL", default=True),
            trusted_proxies=trusted_proxies(environment),
            cors_origins=cors_origins(environment),
            mail=mail_settings(environment, public_url),
            fcm=fcm_settings(environment),
            registration=fixed_registration(environment),
            backups=backup_settings(environment),
            metrics_token=token(environment, "METRICS_TOKEN"),
        )
