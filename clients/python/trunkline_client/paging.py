"""Reading a list or a feed, page by page."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Mapping
from typing import Any, Generic, TypedDict, TypeVar

ItemT = TypeVar("ItemT")


class Page(TypedDict, Generic[ItemT]):
    """Part of a list."""

    items: list[ItemT]
    next: str | None


class Feed(TypedDict, Generic[ItemT]):
    """Part of a list that grows at its end."""

    items: list[ItemT]
    next: str


async def every_item(
    read: Callable[..., Awaitable[Any]], filters: Mapping[str, object]
) -> AsyncGenerator[Any, None]:
    """A list ends with no cursor, and a feed with a cursor that stays where it was."""
    after = filters.get("after")
    while True:
        page = await read(**{**filters, "after": after})
        for item in page["items"]:
            yield item
        if page["next"] in (None, str(after)):
            return
        after = page["next"]
