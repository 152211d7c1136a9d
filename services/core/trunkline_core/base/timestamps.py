"""Times in replies."""

from datetime import UTC, datetime
from typing import Annotated, TypeAlias

from msgspec import Meta

# Sent as RFC 3339. The annotation makes the OpenAPI document say so.
Timestamp: TypeAlias = Annotated[datetime, Meta(tz=True)]

EPOCH = datetime.fromtimestamp(0, UTC)
