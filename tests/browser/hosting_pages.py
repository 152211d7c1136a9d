"""The pages that are walked on a server of their own, as they need the whole server changed."""

_SECTIONS = ("games", "competitions", "announcements", "site", "health", "groups", "invitations")

HOSTING_PAGES = (
    *("/about", "/about/terms", "/admin", "/admin/accounts/{username}", "/setup"),
    *(f"/admin/{section}" for section in _SECTIONS),
    *(f"/setup/{step}" for step in ("doors", "mail", "done")),
)
