"""What a backup and a restore tell the host."""

from trunkline_core.moderation.sanctioning import GRACE_BEFORE_DELETION
from trunkline_core.operations.restoring import Rewound, Unknown
from trunkline_core.postgres.backups import Manifest


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def summary(manifest: Manifest) -> str:
    accounts, games = (manifest.tables[name].rows for name in ("accounts", "games"))
    return f"{counted(accounts - manifest.house_bots, 'account')} and {counted(games, 'game')}"


def restore_report(done: Rewound, unknown: Unknown) -> str:
    return f"""
The old server may have run on after that, so the restore has:
- signed out {counted(done.signed_out, "account")} with a password, and revoked \
{counted(done.other_tokens, "token")} of apps and programs. They must sign in again.
- ended {counted(done.push_channels, "push channel")} of those tokens, and switched off \
{counted(done.switched_off, "other channel")}. Their owners must switch them on again.
- voided {counted(done.mailed_links, "mailed link")}, and every stream ticket.
- given a fresh seed to {counted(done.reseeded, "open table")}, and marked each running game as \
`seeded`, which tells its players that its deals may be known.
- put off {counted(done.deletions_put_off, "deletion")} of an account by staff for \
{GRACE_BEFORE_DELETION.days} days, as they may have undone it. Look at the suspended accounts.
- skipped ahead in the numbers of events, inboxes and ladders' feeds, so that no client misses news.
- marked every inbox as read, and added a notice of the restore, which is sent when the server runs.

It cannot know what happened after the backup:
- Any of {counted(unknown.passwords, "password")} may have been changed, and the old one works \
again, as does the old email address. Ask players to change theirs again, or use \
`trunkline admin reset-password`.
- A second factor that was switched on is off. Any of \
{counted(unknown.second_factors, "second factor")} may have been replaced, and recovery codes that \
were used work again. Ask staff to look at theirs, or use `trunkline admin clear-second-factor`.
- A child who was put in kid mode is no longer in it, and a server or a competition that was made \
private is public. Use `trunkline admin set-kid-mode` before you start the server, and look at the \
Site page at once.
- Later reports are lost, mutes and renames are undone, and removed messages are back.
- A guest's token works even if they signed out, as they have no other way in. The backup has \
{counted(unknown.guests, "guest")}.
- A deleted or suspended account is back, and any of {counted(unknown.admins, "admin")} and \
{counted(unknown.moderators, "moderator")} may have been demoted. Use `trunkline admin suspend`, \
`demote` and `drop-moderator` again, and ask whoever deleted their account to do so again.
- Any of {counted(unknown.channels, "active channel")} may have been removed. Ask players to look \
through theirs.
- Any of {counted(unknown.running_games, "running game")}, {unknown.running_ladder_games:,} of \
them in ladders, may have gone on or finished, so its players may have seen later deals or its \
seed. They play on. Players can agree to cancel one, or use `trunkline admin annul-game`."""
