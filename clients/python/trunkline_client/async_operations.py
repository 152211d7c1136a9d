"""A method for each route."""
# Made by generate.py from the OpenAPI document. Do not edit it.

from __future__ import annotations

# mypy: disable-error-code="no-any-return"

from abc import ABC, abstractmethod
from typing import Any, Literal

from trunkline_client import types
from trunkline_client.connection import Query, new_key, segment


class AsyncOperations(ABC):
    @abstractmethod
    async def request(
        self,
        method: str,
        path: str,
        body: object = None,
        *,
        query: Query | None = None,
        key: str | None = None,
    ) -> Any: ...

    async def create_account(self, body: types.NewAccount) -> types.Credentials:
        """Sign up. Unless the server's `registration` is `open`, it takes an `invitation`."""
        return await self.request("POST", "/v1/accounts", body)

    async def create_guest(self, body: types.NewGuest | None = None) -> types.Credentials:
        """Play without signing up. A guest has no password, so keep the token: it is the only
        way in."""
        return await self.request("POST", "/v1/guests", body)

    async def create_token(self, body: types.NewToken) -> types.Credentials:
        """Sign in. A device that has been playing as a guest sends `guest_token`, to bring those
        games along. An account with a second factor gets 401 `second_factor_needed` until
        `code` is right."""
        return await self.request("POST", "/v1/tokens", body)

    async def remember_token(self) -> types.Account:
        """Keep this request's token in a cookie, for 400 days from now."""
        return await self.request("PUT", "/v1/tokens/remembered")

    async def recall_token(self) -> types.Remembered:
        """The token in this browser's cookie. For a page of the server's own origin, whose
        storage has been erased. No other route reads it."""
        return await self.request("GET", "/v1/tokens/remembered")

    async def forget_token(self) -> None:
        """Remove this browser's cookie, without revoking its token."""
        return await self.request("DELETE", "/v1/tokens/remembered")

    async def get_me(self) -> types.Account:
        """The caller's account."""
        return await self.request("GET", "/v1/me")

    async def change_me(self, body: types.AccountChanges | None = None) -> types.Account:
        """Change the caller's account."""
        return await self.request("PATCH", "/v1/me", body)

    async def upgrade_guest(self, body: types.Upgrade) -> types.Account:
        """Turn a guest into a full account. It keeps its id, its games and its token."""
        return await self.request("POST", "/v1/me/upgrade", body)

    async def export_account(self) -> types.AccountExport:
        """All of the caller's data, as one file. It is the one route that a suspended account's
        devices may call."""
        return await self.request("GET", "/v1/me/export")

    async def export_suspended_account(self, body: types.SuspendedExport) -> types.AccountExport:
        """A suspended account's data, by its password, since it cannot sign in."""
        return await self.request("POST", "/v1/exports", body)

    async def delete_account(self, body: types.Deletion | None = None) -> None:
        """Delete the caller's account, for good. It resigns its games and leaves its ladders.
        Opponents keep their games, without its name."""
        return await self.request("POST", "/v1/me/delete", body)

    async def get_current_token(self) -> types.IssuedToken:
        """The token that this request carries, with its scopes."""
        return await self.request("GET", "/v1/tokens/current")

    async def revoke_token(self) -> None:
        """Sign out. Revokes the token that this request carries."""
        return await self.request("DELETE", "/v1/tokens/current")

    async def list_devices(
        self, *, limit: int | None = None, after: str | None | None = None
    ) -> types.IssuedTokenPage:
        """Where the caller is signed in."""
        return await self.request("GET", "/v1/me/devices", query={"limit": limit, "after": after})

    async def revoke_device(self, device_id: str) -> None:
        """Sign a device out. Its streams and its push channels end."""
        return await self.request("DELETE", f"/v1/me/devices/{segment(device_id)}")

    async def create_personal_token(
        self, body: types.PersonalTokenRequest
    ) -> types.NewPersonalToken:
        """Make a personal token, to give out in place of a password. `play` includes `read` and
        `notify`, which each include `public`. `organise` includes none."""
        return await self.request("POST", "/v1/me/tokens", body)

    async def list_personal_tokens(
        self, *, limit: int | None = None, after: str | None | None = None
    ) -> types.IssuedTokenPage:
        """The caller's personal tokens that have not expired."""
        return await self.request("GET", "/v1/me/tokens", query={"limit": limit, "after": after})

    async def revoke_personal_token(self, token_id: str) -> None:
        """Revoke a personal token. Its streams end, and so do the channels that it registered."""
        return await self.request("DELETE", f"/v1/me/tokens/{segment(token_id)}")

    async def register_app(self, body: types.NewApp) -> types.App:
        """Register an app, so that it can sign people in by OAuth."""
        return await self.request("POST", "/v1/me/apps", body)

    async def list_apps(
        self, *, limit: int | None = None, after: str | None | None = None
    ) -> types.AppPage:
        """The apps that the caller has registered."""
        return await self.request("GET", "/v1/me/apps", query={"limit": limit, "after": after})

    async def change_app(self, client_id: str, body: types.AppChanges) -> types.App:
        """Change where an app may be sent back to."""
        return await self.request("PATCH", f"/v1/me/apps/{segment(client_id)}", body)

    async def delete_app(self, client_id: str) -> None:
        """Delete an app. Everyone who uses it is signed out of it."""
        return await self.request("DELETE", f"/v1/me/apps/{segment(client_id)}")

    async def list_connected_apps(
        self, *, limit: int | None = None, after: str | None | None = None
    ) -> types.ConnectedAppPage:
        """The apps that may use the caller's account."""
        return await self.request(
            "GET", "/v1/me/connected-apps", query={"limit": limit, "after": after}
        )

    async def disconnect_app(self, client_id: str) -> None:
        """Sign an app out everywhere. Its streams end, and so do the channels that it
        registered."""
        return await self.request("DELETE", f"/v1/me/connected-apps/{segment(client_id)}")

    async def get_oauth_metadata(self) -> types.OAuthMetadata:
        """The OAuth endpoints, and what they take."""
        return await self.request("GET", "/.well-known/oauth-authorization-server")

    async def check_authorization(
        self, body: types.AuthorizationCheck
    ) -> types.CheckedAuthorization:
        """Who asks for what, for the consent page."""
        return await self.request("POST", "/v1/oauth/authorization-checks", body)

    async def answer_authorization(
        self, body: types.AuthorizationAnswer
    ) -> types.AnsweredAuthorization:
        """Allow or decline an app that has opened the consent page."""
        return await self.request("POST", "/v1/oauth/authorizations", body)

    async def check_user_code(self, body: types.DeviceCheck) -> types.Consent:
        """Who asks for what under a user code."""
        return await self.request("POST", "/v1/oauth/device-checks", body)

    async def answer_user_code(self, body: types.DeviceApproval) -> types.Consent:
        """Allow or decline the app that shows a user code."""
        return await self.request("POST", "/v1/oauth/device-approvals", body)

    async def change_email(self, body: types.EmailChange) -> types.Account:
        """Set or remove the caller's email address. A new one is sent a link. Until it is
        verified, a verified one before it stays in use. That one is sent a link with which it
        can undo the change for 7 days."""
        return await self.request("PUT", "/v1/me/email", body)

    async def resend_verification(self) -> types.MailNotice:
        """Send the verification mail again."""
        return await self.request("POST", "/v1/me/email/resend")

    async def verify_email(self, body: types.EmailVerification) -> None:
        """Verify an address by the code that it was sent. The link in the mail does the same, so
        an app need not offer this."""
        return await self.request("POST", "/v1/email-verifications", body)

    async def change_password(self, body: types.PasswordChange) -> None:
        """Change the caller's password. Every other device is signed out. Only the personal
        tokens and webhooks that this device made stay. `GET /v1/me/revocations` then says
        what was revoked."""
        return await self.request("PUT", "/v1/me/password", body)

    async def list_revocations(self) -> types.RevocationPage:
        """What a change or reset of the caller's password revoked. Only the latest is kept."""
        return await self.request("GET", "/v1/me/revocations")

    async def request_password_reset(
        self, body: types.ResetRequest | None = None
    ) -> types.MailNotice:
        """Ask for a mail with which to choose a new password. It goes only to a verified
        address, or to an imported member who has no password yet. The reply does not say
        whether there is one."""
        return await self.request("POST", "/v1/password-resets", body)

    async def reset_password(self, body: types.PasswordReset) -> None:
        """Choose a new password, with the code from the mail. Every device, personal token and
        webhook is revoked. The code in a mail about a change of address works too, and brings
        that address back. The link in either mail does the same."""
        return await self.request("POST", "/v1/password-resets/confirm", body)

    async def get_second_factor(self) -> types.SecondFactor:
        """Whether the caller has a second factor."""
        return await self.request("GET", "/v1/me/second-factor")

    async def switch_second_factor_on(self, body: types.PasswordAndCode) -> types.RecoveryCodes:
        """Switch it on, with the app's first code. A verified address is sent a link with which
        it can undo this for 7 days."""
        return await self.request("PUT", "/v1/me/second-factor", body)

    async def begin_second_factor(self) -> types.SecondFactorSetup:
        """Make a secret for an authenticator app. It replaces any that has not been confirmed."""
        return await self.request("POST", "/v1/me/second-factor/setup")

    async def renew_recovery_codes(self, body: types.PasswordAndCode) -> types.RecoveryCodes:
        """Replace the recovery codes."""
        return await self.request("POST", "/v1/me/second-factor/recovery-codes", body)

    async def switch_second_factor_off(self, body: types.PasswordAndCode) -> None:
        """Switch it off."""
        return await self.request("POST", "/v1/me/second-factor/remove", body)

    async def create_invitation_link(
        self, body: types.NewInvitationLink, *, key: str | None = None
    ) -> types.InvitationLink:
        """Make an invitation link. It takes an admin for the server, an organiser for a
        competition, and a leader or an admin for a group. It works only for as long as its
        maker is one."""
        return await self.request("POST", "/v1/invitation-links", body, key=key or new_key())

    async def list_invitation_links(
        self,
        *,
        limit: int | None = None,
        after: str | None | None = None,
        to: Literal["server", "ladder", "tournament", "group"],
        to_id: str | None | None = None,
    ) -> types.InvitationLinkPage:
        """The links to something that the caller runs, newest first."""
        return await self.request(
            "GET",
            "/v1/invitation-links",
            query={"limit": limit, "after": after, "to": to, "to_id": to_id},
        )

    async def list_every_invitation_link(
        self, *, limit: int | None = None, after: str | None | None = None
    ) -> types.InvitationLinkPage:
        """Every link on the server, newest first."""
        return await self.request(
            "GET", "/v1/admin/invitation-links", query={"limit": limit, "after": after}
        )

    async def revoke_invitation_link(self, link_id: str) -> None:
        """Revoke a link. Those who have come by it stay."""
        return await self.request("DELETE", f"/v1/invitation-links/{segment(link_id)}")

    async def get_invitation(self, invitation: str) -> types.InvitationPreview:
        """Where a link's `code` leads. With a token, it also says whether the caller is in, and
        whom they could enrol. A newcomer sends the code as `invitation` to `POST
        /v1/accounts`, and a guest to `POST /v1/me/upgrade`."""
        return await self.request("GET", f"/v1/invitations/{segment(invitation)}")

    async def get_invitation_qr_code(self, invitation: str) -> bytes:
        """A QR code of a link's page."""
        return await self.request("GET", f"/v1/invitations/{segment(invitation)}/qr.svg")

    async def accept_invitation(
        self, invitation: str, body: types.Acceptance | None = None
    ) -> types.InvitationPreview:
        """Join what a link leads to. A repeat spends no further use."""
        return await self.request("POST", f"/v1/invitations/{segment(invitation)}/accept", body)

    async def enrol_wards(self, invitation: str, body: types.Enrolment) -> types.InvitationPreview:
        """Follow a link for accounts in the care of the caller's groups. Each spends a use. The
        caller does not join."""
        return await self.request("POST", f"/v1/invitations/{segment(invitation)}/enrol", body)

    async def get_sign_in_page(self) -> types.SignInPage:
        """The address to print on a sign-in card."""
        return await self.request("GET", "/v1/sign-in")

    async def get_sign_in_qr_code(self) -> bytes:
        """A QR code of the browser client's page for signing in."""
        return await self.request("GET", "/v1/sign-in/qr.svg")

    async def create_group(
        self, body: types.GroupName, *, key: str | None = None
    ) -> types.GroupView:
        """Create a group, and lead it."""
        return await self.request("POST", "/v1/groups", body, key=key or new_key())

    async def list_groups(
        self, *, limit: int | None = None, after: str | None | None = None
    ) -> types.GroupViewPage:
        """The groups that the caller is in, or is invited to."""
        return await self.request("GET", "/v1/groups", query={"limit": limit, "after": after})

    async def list_every_group(
        self, *, limit: int | None = None, after: str | None | None = None
    ) -> types.GroupViewPage:
        """Every group on the server."""
        return await self.request("GET", "/v1/admin/groups", query={"limit": limit, "after": after})

    async def get_group(self, group_id: str) -> types.GroupView:
        """A group."""
        return await self.request("GET", f"/v1/groups/{segment(group_id)}")

    async def rename_group(self, group_id: str, body: types.GroupName) -> types.GroupView:
        """Rename a group."""
        return await self.request("PATCH", f"/v1/groups/{segment(group_id)}", body)

    async def delete_group(self, group_id: str) -> None:
        """Delete a group that has no account in its care."""
        return await self.request("DELETE", f"/v1/groups/{segment(group_id)}")

    async def list_group_members(
        self, group_id: str, *, limit: int | None = None, after: str | None | None = None
    ) -> types.GroupMemberPage:
        """A group's members."""
        return await self.request(
            "GET", f"/v1/groups/{segment(group_id)}/members", query={"limit": limit, "after": after}
        )

    async def invite_to_group(self, group_id: str, body: types.NamedMember) -> types.GroupMember:
        """Invite an account by name."""
        return await self.request("POST", f"/v1/groups/{segment(group_id)}/invitations", body)

    async def join_group(self, group_id: str) -> types.GroupView:
        """Accept an invitation by name."""
        return await self.request("POST", f"/v1/groups/{segment(group_id)}/join")

    async def change_group_member(
        self, group_id: str, account_id: str, body: types.GroupMemberChanges | None = None
    ) -> types.GroupMember:
        """Name a leader, switch kid mode, or rename an account."""
        return await self.request(
            "PATCH", f"/v1/groups/{segment(group_id)}/members/{segment(account_id)}", body
        )

    async def remove_group_member(self, group_id: str, account_id: str) -> None:
        """Leave a group, or remove a member. It also declines or withdraws an invitation. A
        guardian can take a child out of another group."""
        return await self.request(
            "DELETE", f"/v1/groups/{segment(group_id)}/members/{segment(account_id)}"
        )

    async def create_ward(
        self, group_id: str, body: types.NewWard, *, key: str | None = None
    ) -> types.SignInCard:
        """Make an account in the group's care. Its password is shown only this once."""
        return await self.request(
            "POST", f"/v1/groups/{segment(group_id)}/wards", body, key=key or new_key()
        )

    async def reset_ward_password(self, group_id: str, account_id: str) -> types.SignInCard:
        """Give a new password to an account that the group made. Its devices are signed out."""
        return await self.request(
            "POST", f"/v1/groups/{segment(group_id)}/wards/{segment(account_id)}/password"
        )

    async def export_ward(self, group_id: str, account_id: str) -> types.AccountExport:
        """The data of an account that the group made, for a leader. It leaves out the account's
        reports, and the secrets and turns of its unfinished games."""
        return await self.request(
            "GET", f"/v1/groups/{segment(group_id)}/wards/{segment(account_id)}/export"
        )

    async def delete_ward(self, group_id: str, account_id: str) -> None:
        """Delete an account that the group made, for good."""
        return await self.request(
            "DELETE", f"/v1/groups/{segment(group_id)}/wards/{segment(account_id)}"
        )

    async def enter_group(self, group_id: str, body: types.NewGroupEntry) -> types.GroupEntry:
        """Enter a group into a competition that the caller organises. The accounts in its care
        are entered, and its other members are invited. It is safe to repeat."""
        return await self.request("POST", f"/v1/groups/{segment(group_id)}/entries", body)

    async def create_import(
        self, body: types.NewImport, *, key: str | None = None
    ) -> types.ImportView:
        """Read a list of members. Nothing changes yet. Fetch the import until it is `ready`,
        look at its rows, and start it."""
        return await self.request("POST", "/v1/imports", body, key=key or new_key())

    async def list_imports(
        self,
        *,
        limit: int | None = None,
        after: str | None | None = None,
        to: Literal["server", "ladder", "tournament", "group"],
        to_id: str | None | None = None,
    ) -> types.ImportViewPage:
        """The imports into something that the caller runs, newest first."""
        return await self.request(
            "GET", "/v1/imports", query={"limit": limit, "after": after, "to": to, "to_id": to_id}
        )

    async def get_import(self, import_id: str) -> types.ImportView:
        """An import, with its progress."""
        return await self.request("GET", f"/v1/imports/{segment(import_id)}")

    async def dismiss_import(self, import_id: str) -> None:
        """Forget an import, with its list and its cards' passwords. The accounts that it has
        made stay."""
        return await self.request("DELETE", f"/v1/imports/{segment(import_id)}")

    async def list_import_rows(
        self,
        import_id: str,
        *,
        limit: int | None = None,
        after: int | None | None = None,
        plan: Literal["create", "rename", "invite", "member", "skip", "problem"]
        | None
        | None = None,
    ) -> types.ImportRowPage:
        """What each row will do, or has done."""
        return await self.request(
            "GET",
            f"/v1/imports/{segment(import_id)}/rows",
            query={"limit": limit, "after": after, "plan": plan},
        )

    async def change_import_row(
        self, import_id: str, row: int, body: types.ImportRowChanges | None = None
    ) -> types.ImportView:
        """Mend a row, or leave it out. The import is then `checking` again."""
        return await self.request(
            "PATCH", f"/v1/imports/{segment(import_id)}/rows/{segment(row)}", body
        )

    async def start_import(self, import_id: str) -> types.ImportView:
        """Carry out an import as its rows say. Rows with a `problem` are left out."""
        return await self.request("POST", f"/v1/imports/{segment(import_id)}/start")

    async def stop_import(self, import_id: str) -> types.ImportView:
        """Leave out the rows that a running import has not reached."""
        return await self.request("POST", f"/v1/imports/{segment(import_id)}/stop")

    async def list_import_cards(
        self, import_id: str, *, limit: int | None = None, after: int | None | None = None
    ) -> types.SignInCardPage:
        """The passwords of the accounts that got no mail."""
        return await self.request(
            "GET", f"/v1/imports/{segment(import_id)}/cards", query={"limit": limit, "after": after}
        )

    async def find_players(
        self, *, limit: int | None = None, after: int | None | None = None, q: str
    ) -> types.FoundPlayerPage:
        """Find players by the beginning of their names. Case and accents do not matter, and
        letters that look alike count as the same."""
        return await self.request(
            "GET", "/v1/players", query={"limit": limit, "after": after, "q": q}
        )

    async def get_profile(self, username: str) -> types.Profile:
        """A player's record, ratings and recent games."""
        return await self.request("GET", f"/v1/players/{segment(username)}")

    async def get_vacation(self) -> types.Vacation:
        """The caller's vacation, and what is left in its bank."""
        return await self.request("GET", "/v1/me/vacation")

    async def start_vacation(self, body: types.VacationRequest | None = None) -> types.Vacation:
        """Go on vacation, or change its length. Within seconds the caller's clock stops in every
        game that has `allow_vacation`."""
        return await self.request("PUT", "/v1/me/vacation", body)

    async def end_vacation(self) -> types.Vacation:
        """Come back early, and keep what is unspent."""
        return await self.request("DELETE", "/v1/me/vacation")

    async def list_blocks(
        self, *, limit: int | None = None, after: str | None | None = None
    ) -> types.BlockPage:
        """The accounts that the caller blocks."""
        return await self.request("GET", "/v1/me/blocks", query={"limit": limit, "after": after})

    async def block_account(self, username: str) -> None:
        """Keep an account from inviting you, messaging you or joining your tables. In a ladder
        this only mutes their chat."""
        return await self.request("PUT", f"/v1/me/blocks/{segment(username)}")

    async def unblock_account(self, username: str) -> None:
        """Lift a block."""
        return await self.request("DELETE", f"/v1/me/blocks/{segment(username)}")

    async def get_privacy(self) -> types.Privacy:
        """Who may invite the caller, and whether they chat."""
        return await self.request("GET", "/v1/me/privacy")

    async def change_privacy(self, body: types.PrivacyChanges | None = None) -> types.Privacy:
        """Choose who may invite you, or switch chat off. Fields that are left out stay as they
        are. Invitations that you have already stand."""
        return await self.request("PATCH", "/v1/me/privacy", body)

    async def list_phrases(self) -> types.SetPhrasePage:
        """The set phrases, which are all that can be said at a child's table."""
        return await self.request("GET", "/v1/phrases")

    async def set_kid_mode(self, username: str) -> None:
        """Put an account in kid mode. It leaves strangers' competitions and tables, resigning
        those games. Its games become private, and its webhooks are deleted."""
        return await self.request("PUT", f"/v1/admin/kids/{segment(username)}")

    async def lift_kid_mode(self, username: str) -> None:
        """Lift kid mode. The account's games stay private."""
        return await self.request("DELETE", f"/v1/admin/kids/{segment(username)}")

    async def create_report(
        self, body: types.NewReport, *, key: str | None = None
    ) -> types.ReportReceipt:
        """Report a player, a message, a name or a competition. A copy of the evidence is kept
        for 90 days. The player is never told who reported them."""
        return await self.request("POST", "/v1/reports", body, key=key or new_key())

    async def get_conduct(self) -> types.Conduct:
        """The caller's warnings, mutes and other sanctions."""
        return await self.request("GET", "/v1/me/conduct")

    async def choose_username(self, body: types.NewUsername) -> types.Account:
        """Change the caller's username. Once in 30 days, and for that long nobody else can take
        the old one. An account that moderators have renamed has only the one choice that they
        may leave."""
        return await self.request("PUT", "/v1/me/username", body)

    async def list_titles(
        self,
        *,
        limit: int | None = None,
        after: Literal["transamerica", "first-journey"] | None | None = None,
    ) -> types.TitleViewPage:
        """Every title, with its maps, bots, presets and options."""
        return await self.request("GET", "/v1/titles", query={"limit": limit, "after": after})

    async def get_map(self, title: str, map: str) -> types.Map:
        """A map, as new games get it."""
        return await self.request("GET", f"/v1/titles/{segment(title)}/maps/{segment(map)}")

    async def get_map_edition(self, title: str, map: str, edition: str) -> types.Map:
        """One edition of a map. A game's `map_url` leads here. The reply never changes, so cache
        it for ever."""
        return await self.request(
            "GET", f"/v1/titles/{segment(title)}/maps/{segment(map)}/editions/{segment(edition)}"
        )

    async def create_game(self, body: types.NewGame, *, key: str | None = None) -> types.GameView:
        """Create a game. It starts when its last seat is filled: at once, against bots."""
        return await self.request("POST", "/v1/games", body, key=key or new_key())

    async def list_games(
        self,
        *,
        limit: int | None = None,
        after: str | None | None = None,
        status: Literal["open", "running", "finished", "cancelled"] | None = None,
        title: Literal["transamerica", "first-journey"] | None = None,
        ladder_id: str | None = None,
        tournament_id: str | None = None,
        mine: bool | None = None,
        my_turn: bool | None = None,
        stage: Literal["current", "past"] | None = None,
        visibility: Literal["public", "private"] | None = None,
        ids: str | None = None,
        player: str | None = None,
        since: str | None = None,
    ) -> types.GameViewPage:
        """The games that the caller may see, newest first."""
        return await self.request(
            "GET",
            "/v1/games",
            query={
                "limit": limit,
                "after": after,
                "status": status,
                "title": title,
                "ladder_id": ladder_id,
                "tournament_id": tournament_id,
                "mine": mine,
                "my_turn": my_turn,
                "stage": stage,
                "visibility": visibility,
                "ids": ids,
                "player": player,
                "since": since,
            },
        )

    async def get_game(self, game_id: str) -> types.GameView:
        """A game, as the caller may see it."""
        return await self.request("GET", f"/v1/games/{segment(game_id)}")

    async def take_turn(
        self, game_id: str, body: types.Turn, *, key: str | None = None
    ) -> types.GameView:
        """Take a turn. The reply is sent only once the turn is stored. `version` is stale only
        if this seat has acted, or has been newly called on, since."""
        return await self.request(
            "POST", f"/v1/games/{segment(game_id)}/turns", body, key=key or new_key()
        )

    async def resign(self, game_id: str, *, key: str | None = None) -> types.GameView:
        """Resign. A bot takes the seat, and the caller ranks below everyone who stays."""
        return await self.request(
            "POST", f"/v1/games/{segment(game_id)}/resign", key=key or new_key()
        )

    async def cancel_game(
        self, game_id: str, body: types.Cancelling | None = None, *, key: str | None = None
    ) -> types.GameView:
        """Call off your open table, or agree to cancel a running game. A running game is
        cancelled once every person still in it has agreed. It is unrated for them."""
        return await self.request(
            "POST", f"/v1/games/{segment(game_id)}/cancel", body, key=key or new_key()
        )

    async def withdraw_cancel(self, game_id: str) -> types.GameView:
        """Take back your agreement to cancel."""
        return await self.request("DELETE", f"/v1/games/{segment(game_id)}/cancel")

    async def decline_cancel(self, game_id: str, *, key: str | None = None) -> types.GameView:
        """Decline another player's offer to cancel. Nobody's agreement then stands. If nobody
        else offers, nothing changes."""
        return await self.request(
            "POST", f"/v1/games/{segment(game_id)}/cancel/decline", key=key or new_key()
        )

    async def take_back(
        self, game_id: str, body: types.TakingBack | None = None, *, key: str | None = None
    ) -> types.GameView:
        """Ask to take back your last turn, or agree to the request that stands. That turn and
        all since are undone once every person still in the game has agreed: at once, against
        bots. A turn that showed something hidden is refused with `cannot_take_back`."""
        return await self.request(
            "POST", f"/v1/games/{segment(game_id)}/take-back", body, key=key or new_key()
        )

    async def drop_take_back(self, game_id: str) -> types.GameView:
        """Withdraw your request to take back a turn, or decline another player's."""
        return await self.request("DELETE", f"/v1/games/{segment(game_id)}/take-back")

    async def get_plan(self, game_id: str) -> types.Plan:
        """What is left of the caller's plan."""
        return await self.request("GET", f"/v1/games/{segment(game_id)}/plan")

    async def set_plan(self, game_id: str, body: types.PlanRequest) -> types.Plan:
        """Queue your next turns. A worker plays them as each turn comes. Nobody else can tell
        that there is a plan."""
        return await self.request("PUT", f"/v1/games/{segment(game_id)}/plan", body)

    async def join_game(self, game_id: str, *, key: str | None = None) -> types.GameView:
        """Take an open seat, or accept an invitation."""
        return await self.request(
            "POST", f"/v1/games/{segment(game_id)}/join", key=key or new_key()
        )

    async def decline_invitation(self, game_id: str, *, key: str | None = None) -> None:
        """Decline an invitation. If the table was created with an open seat, this one opens too.
        Otherwise it is cancelled."""
        return await self.request(
            "POST", f"/v1/games/{segment(game_id)}/decline", key=key or new_key()
        )

    async def leave_table(self, game_id: str, *, key: str | None = None) -> None:
        """Get up from a table that has not started. This does what declining does. If the
        creator leaves, the table is cancelled."""
        return await self.request(
            "POST", f"/v1/games/{segment(game_id)}/leave", key=key or new_key()
        )

    async def get_linked_table(self, code: str) -> types.GameView:
        """The table that a game's `join_url` leads to."""
        return await self.request("GET", f"/v1/join/{segment(code)}")

    async def join_by_link(self, code: str, *, key: str | None = None) -> types.GameView:
        """Take an open seat by a game's `join_url`, in a private game too."""
        return await self.request("POST", f"/v1/join/{segment(code)}", key=key or new_key())

    async def ask_for_rematch(self, game_id: str, *, key: str | None = None) -> types.GameView:
        """Offer a rematch, or accept one. The reply is the new game, which is never a ladder's."""
        return await self.request(
            "POST", f"/v1/games/{segment(game_id)}/rematch", key=key or new_key()
        )

    async def list_messages(
        self, game_id: str, *, limit: int | None = None, after: int | None = None
    ) -> types.ChatMessageFeed:
        """The table's chat, oldest first. Only for those seated. Messages from an account that
        the caller blocks are left out. In a ladder or a tournament its organisers can read it
        too, so tell the player that."""
        return await self.request(
            "GET", f"/v1/games/{segment(game_id)}/messages", query={"limit": limit, "after": after}
        )

    async def send_message(
        self, game_id: str, body: types.NewMessage | None = None, *, key: str | None = None
    ) -> types.ChatMessage:
        """Say something at the table. The game's `chat` says whether it takes `text`, only a
        `phrase`, or nothing."""
        return await self.request(
            "POST", f"/v1/games/{segment(game_id)}/messages", body, key=key or new_key()
        )

    async def list_events(
        self,
        game_id: str,
        *,
        limit: int | None = None,
        after: int | None = None,
        wait: int | None = None,
    ) -> types.GameEventFeed:
        """A game's events, oldest first. Everyone gets every `seq`, from 1, and `after` takes
        one. Only `game_restored` skips numbers."""
        return await self.request(
            "GET",
            f"/v1/games/{segment(game_id)}/events",
            query={"limit": limit, "after": after, "wait": wait},
        )

    async def list_notifications(
        self, *, limit: int | None = None, after: int | None = None, wait: int | None = None
    ) -> types.NotificationFeed:
        """The inbox, oldest first."""
        return await self.request(
            "GET", "/v1/me/notifications", query={"limit": limit, "after": after, "wait": wait}
        )

    async def create_stream_ticket(self) -> types.StreamTicket:
        """A ticket that opens streams for the next minute. For browsers, whose `EventSource`
        sends no headers. Never put a token in a URL."""
        return await self.request("POST", "/v1/stream-tickets")

    async def get_overview(self) -> types.Overview:
        """Which of the caller's games have changed, and where they are to move."""
        return await self.request("GET", "/v1/me/overview")

    async def get_picture(
        self, game_id: str, *, version: int | None | None = None, secrets: bool | None = None
    ) -> bytes:
        """A picture of a game, as the caller may see it."""
        return await self.request(
            "GET",
            f"/v1/games/{segment(game_id)}/board.svg",
            query={"version": version, "secrets": secrets},
        )

    async def get_png_picture(
        self,
        game_id: str,
        *,
        version: int | None | None = None,
        secrets: bool | None = None,
        width: int | None = None,
    ) -> bytes:
        """The same picture as a PNG, for chat apps."""
        return await self.request(
            "GET",
            f"/v1/games/{segment(game_id)}/board.png",
            query={"version": version, "secrets": secrets, "width": width},
        )

    async def get_position(self, game_id: str, version: int) -> types.Position:
        """A game as it stood after any turn. As the caller could see it then. Once the game is
        over, `secrets` has all the rest."""
        return await self.request(
            "GET", f"/v1/games/{segment(game_id)}/versions/{segment(version)}"
        )

    async def get_record(self, game_id: str) -> types.GameRecord:
        """A finished or cancelled game, whole. `trunkline replay FILE` checks it offline."""
        return await self.request("GET", f"/v1/games/{segment(game_id)}/record")

    async def ask_for_hint(self, game_id: str) -> types.Hint:
        """Ask what `expert` would do in the caller's place. Only on the caller's turn, and never
        in a ladder. Nobody else can tell."""
        return await self.request("POST", f"/v1/games/{segment(game_id)}/hints")

    async def get_hint(self, game_id: str, hint_id: str) -> types.Hint:
        """One of the caller's hints."""
        return await self.request("GET", f"/v1/games/{segment(game_id)}/hints/{segment(hint_id)}")

    async def ask_for_review(self, game_id: str) -> types.Review:
        """Ask for a finished game's review. A game has one, which all who can see the game
        share."""
        return await self.request("POST", f"/v1/games/{segment(game_id)}/review")

    async def get_review(self, game_id: str) -> types.Review:
        """Each player's costliest turns, with the better move."""
        return await self.request("GET", f"/v1/games/{segment(game_id)}/review")

    async def get_mistake(self, game_id: str, version: int) -> types.Exercise:
        """The position before one of the caller's costliest turns, to try again from."""
        return await self.request(
            "GET", f"/v1/games/{segment(game_id)}/review/mistakes/{segment(version)}"
        )

    async def try_again(self, game_id: str, version: int, body: types.NewAttempt) -> types.Attempt:
        """Have the coach judge another turn in place of a costly one. The game and its review
        stay as they are, and nobody else can tell."""
        return await self.request(
            "POST",
            f"/v1/games/{segment(game_id)}/review/mistakes/{segment(version)}/attempts",
            body,
        )

    async def get_mistake_attempt(
        self, game_id: str, version: int, attempt_id: str
    ) -> types.Attempt:
        """How a new turn compares with the played one, and with the coach's."""
        return await self.request(
            "GET",
            f"/v1/games/{segment(game_id)}/review/mistakes/{segment(version)}/attempts/{segment(attempt_id)}",
        )

    async def get_daily_puzzle(self, title: str) -> types.PuzzleView:
        """Today's puzzle. A new day begins at midnight, UTC."""
        return await self.request("GET", f"/v1/titles/{segment(title)}/puzzle")

    async def get_puzzle(self, puzzle_id: str) -> types.PuzzleView:
        """Today's puzzle or an earlier one."""
        return await self.request("GET", f"/v1/puzzles/{segment(puzzle_id)}")

    async def get_puzzle_solution(self, puzzle_id: str) -> types.PuzzleSolution:
        """A puzzle's best turn, and why."""
        return await self.request("GET", f"/v1/puzzles/{segment(puzzle_id)}/solution")

    async def try_puzzle(self, puzzle_id: str, body: types.NewAttempt) -> types.Attempt:
        """Have the coach judge a turn in a puzzle. Nothing is kept of who tried it."""
        return await self.request("POST", f"/v1/puzzles/{segment(puzzle_id)}/attempts", body)

    async def get_puzzle_attempt(self, puzzle_id: str, attempt_id: str) -> types.Attempt:
        """What the coach makes of a turn in a puzzle."""
        return await self.request(
            "GET", f"/v1/puzzles/{segment(puzzle_id)}/attempts/{segment(attempt_id)}"
        )

    async def list_ladders(
        self,
        *,
        limit: int | None = None,
        after: str | None | None = None,
        search: str | None = None,
        order: Literal["oldest", "active"] | None = None,
        title: Literal["transamerica", "first-journey"] | None = None,
        mine: bool | None = None,
        archived: bool | None = None,
        bots_only: bool | None = None,
    ) -> types.LadderViewPage:
        """Ladders, oldest first or the most active first."""
        return await self.request(
            "GET",
            "/v1/ladders",
            query={
                "limit": limit,
                "after": after,
                "search": search,
                "order": order,
                "title": title,
                "mine": mine,
                "archived": archived,
                "bots_only": bots_only,
            },
        )

    async def create_ladder(
        self, body: types.NewLadder, *, key: str | None = None
    ) -> types.LadderView:
        """Create a ladder. The caller organises it, and may join it like anyone else."""
        return await self.request("POST", "/v1/ladders", body, key=key or new_key())

    async def get_ladder(self, ladder_id: str) -> types.LadderView:
        """A ladder, with the caller's part in it."""
        return await self.request("GET", f"/v1/ladders/{segment(ladder_id)}")

    async def change_ladder(
        self, ladder_id: str, body: types.LadderChanges | None = None
    ) -> types.LadderView:
        """Change a ladder's settings, or pause it. Running games and the current season keep
        what they began with."""
        return await self.request("PATCH", f"/v1/ladders/{segment(ladder_id)}", body)

    async def delete_ladder(self, ladder_id: str) -> None:
        """Remove a ladder that has no results, or archive any other. Removing it cancels its
        games. An archived one can still be read, and its running games count."""
        return await self.request("DELETE", f"/v1/ladders/{segment(ladder_id)}")

    async def join_ladder(
        self,
        ladder_id: str,
        body: types.JoinRequest | None = None,
        *,
        if_status: Literal["invited", "waiting", "active", "paused", "left", "removed"]
        | None = None,
    ) -> types.Membership:
        """Join, come back from a pause, or change how many games you want."""
        return await self.request(
            "POST", f"/v1/ladders/{segment(ladder_id)}/join", body, query={"if_status": if_status}
        )

    async def pause_membership(self, ladder_id: str) -> types.Membership:
        """Take no new games until you join again."""
        return await self.request("POST", f"/v1/ladders/{segment(ladder_id)}/pause")

    async def leave_ladder(
        self,
        ladder_id: str,
        *,
        if_status: Literal["invited", "waiting", "active", "paused", "left", "removed"]
        | None = None,
    ) -> types.Membership:
        """Leave, or decline an invitation. Running games go on and count, and the rating is kept
        for a return."""
        return await self.request(
            "POST", f"/v1/ladders/{segment(ladder_id)}/leave", query={"if_status": if_status}
        )

    async def challenge_member(
        self, ladder_id: str, body: types.NamedMember, *, key: str | None = None
    ) -> types.GameView:
        """Challenge a member. The game starts at once. The standings say whom the caller can
        challenge."""
        return await self.request(
            "POST", f"/v1/ladders/{segment(ladder_id)}/challenges", body, key=key or new_key()
        )

    async def list_standings(
        self,
        ladder_id: str,
        *,
        limit: int | None = None,
        after: str | None | None = None,
        around: str | None = None,
    ) -> types.StandingPage:
        """The table as it stands, from the top."""
        return await self.request(
            "GET",
            f"/v1/ladders/{segment(ladder_id)}/standings",
            query={"limit": limit, "after": after, "around": around},
        )

    async def list_results(
        self, ladder_id: str, *, limit: int | None = None, after: int | None | None = None
    ) -> types.LadderResultPage:
        """Results, newest first, annulled ones too."""
        return await self.request(
            "GET",
            f"/v1/ladders/{segment(ladder_id)}/results",
            query={"limit": limit, "after": after},
        )

    async def list_ratings(
        self, ladder_id: str, username: str, *, limit: int | None = None, after: int | None = None
    ) -> types.RatingPointFeed:
        """A member's rating after each result, oldest first."""
        return await self.request(
            "GET",
            f"/v1/ladders/{segment(ladder_id)}/members/{segment(username)}/ratings",
            query={"limit": limit, "after": after},
        )

    async def list_ladder_events(
        self, ladder_id: str, *, limit: int | None = None, after: int | None = None
    ) -> types.LadderEventFeed:
        """Pairings, results, changes of place and the rest, oldest first."""
        return await self.request(
            "GET", f"/v1/ladders/{segment(ladder_id)}/feed", query={"limit": limit, "after": after}
        )

    async def list_seasons(
        self, ladder_id: str, *, limit: int | None = None, after: int | None | None = None
    ) -> types.SeasonViewPage:
        """Seasons, newest first."""
        return await self.request(
            "GET",
            f"/v1/ladders/{segment(ladder_id)}/seasons",
            query={"limit": limit, "after": after},
        )

    async def list_final_standings(
        self,
        ladder_id: str,
        season: int,
        *,
        limit: int | None = None,
        after: int | None | None = None,
    ) -> types.FinalStandingPage:
        """A closed season's final table."""
        return await self.request(
            "GET",
            f"/v1/ladders/{segment(ladder_id)}/seasons/{segment(season)}/standings",
            query={"limit": limit, "after": after},
        )

    async def hand_over_ladder(self, ladder_id: str, body: types.NamedMember) -> types.LadderView:
        """Make a member or a co-organiser the organiser. The old organiser's channels for the
        ladder are deleted."""
        return await self.request("POST", f"/v1/ladders/{segment(ladder_id)}/organiser", body)

    async def invite_member(self, ladder_id: str, body: types.NamedMember) -> types.Membership:
        """Invite an account, or let a removed one back."""
        return await self.request("POST", f"/v1/ladders/{segment(ladder_id)}/invitations", body)

    async def list_invitations(
        self, ladder_id: str, *, limit: int | None = None, after: str | None | None = None
    ) -> types.MembershipPage:
        """Those who are invited and have not answered."""
        return await self.request(
            "GET",
            f"/v1/ladders/{segment(ladder_id)}/invitations",
            query={"limit": limit, "after": after},
        )

    async def add_house_bot(
        self, ladder_id: str, body: types.NewHouseBot | None = None, *, key: str | None = None
    ) -> types.Membership:
        """Add a house bot as a member."""
        return await self.request(
            "POST", f"/v1/ladders/{segment(ladder_id)}/bots", body, key=key or new_key()
        )

    async def remove_member(
        self,
        ladder_id: str,
        username: str,
        *,
        if_status: Literal["invited", "waiting", "active", "paused", "left", "removed"]
        | None = None,
    ) -> None:
        """Remove a member or a house bot, or take back an invitation."""
        return await self.request(
            "DELETE",
            f"/v1/ladders/{segment(ladder_id)}/members/{segment(username)}",
            query={"if_status": if_status},
        )

    async def set_game(
        self, ladder_id: str, body: types.NewFixture, *, key: str | None = None
    ) -> types.GameView:
        """Start a game between members. It counts like any other. In a `challenge` ladder the
        lower member is the challenger."""
        return await self.request(
            "POST", f"/v1/ladders/{segment(ladder_id)}/games", body, key=key or new_key()
        )

    async def annul_result(
        self, ladder_id: str, game_id: str, body: types.Annulment
    ) -> types.LadderResult:
        """Annul a result. A worker then makes the ratings what they would be had the game never
        been played."""
        return await self.request(
            "POST", f"/v1/ladders/{segment(ladder_id)}/results/{segment(game_id)}/annul", body
        )

    async def substitute_in_ladder_game(
        self, ladder_id: str, game_id: str, body: types.Substitution, *, key: str | None = None
    ) -> None:
        """Have another member finish a player's game. It then moves the rating of neither of the
        two, and no rung."""
        return await self.request(
            "POST",
            f"/v1/ladders/{segment(ladder_id)}/games/{segment(game_id)}/substitute",
            body,
            key=key or new_key(),
        )

    async def close_season(self, ladder_id: str, season: int) -> None:
        """Close the current season now. A worker adjudicates its games, keeps its final table,
        and starts the next."""
        return await self.request(
            "POST", f"/v1/ladders/{segment(ladder_id)}/seasons/{segment(season)}/close"
        )

    async def export_standings(self, ladder_id: str) -> bytes:
        """The table as it stands, for a spreadsheet."""
        return await self.request("GET", f"/v1/ladders/{segment(ladder_id)}/standings.csv")

    async def export_final_standings(self, ladder_id: str, season: int) -> bytes:
        """A closed season's final table, for a spreadsheet."""
        return await self.request(
            "GET", f"/v1/ladders/{segment(ladder_id)}/seasons/{segment(season)}/standings.csv"
        )

    async def export_results(self, ladder_id: str) -> bytes:
        """Every result, with a row for each player, for a spreadsheet."""
        return await self.request("GET", f"/v1/ladders/{segment(ladder_id)}/results.csv")

    async def name_ladder_co_organiser(self, ladder_id: str, username: str) -> None:
        """Name a co-organiser. They can do all that the organiser can, but name others, hand it
        over or take it down."""
        return await self.request(
            "PUT", f"/v1/ladders/{segment(ladder_id)}/co-organisers/{segment(username)}"
        )

    async def drop_ladder_co_organiser(self, ladder_id: str, username: str) -> None:
        """Drop a co-organiser, or step down as one."""
        return await self.request(
            "DELETE", f"/v1/ladders/{segment(ladder_id)}/co-organisers/{segment(username)}"
        )

    async def announce_to_ladder(
        self, ladder_id: str, body: types.NewAnnouncement, *, key: str | None = None
    ) -> None:
        """Write to all members. It goes to their inboxes, and into the feed."""
        return await self.request(
            "POST", f"/v1/ladders/{segment(ladder_id)}/announcements", body, key=key or new_key()
        )

    async def list_ladder_game_messages(
        self, ladder_id: str, game_id: str, *, limit: int | None = None, after: int | None = None
    ) -> types.ChatMessageFeed:
        """Read a game's chat, as its organiser. A sealed game's opens when its round ends."""
        return await self.request(
            "GET",
            f"/v1/ladders/{segment(ladder_id)}/games/{segment(game_id)}/messages",
            query={"limit": limit, "after": after},
        )

    async def get_ladder_next_round(self, ladder_id: str) -> types.NextRound:
        """The pairings that are waiting to start."""
        return await self.request("GET", f"/v1/ladders/{segment(ladder_id)}/next-round")

    async def change_ladder_next_round(
        self, ladder_id: str, body: types.NextRoundChanges
    ) -> types.NextRound:
        """Change the pairings that are waiting to start."""
        return await self.request("PUT", f"/v1/ladders/{segment(ladder_id)}/next-round", body)

    async def start_ladder_next_round(
        self, ladder_id: str, body: types.NextRoundStart | None = None
    ) -> None:
        """Have a worker start the pairings that are waiting."""
        return await self.request(
            "POST", f"/v1/ladders/{segment(ladder_id)}/next-round/start", body
        )

    async def set_ladder_game_clocks(
        self, ladder_id: str, game_id: str, body: types.ClockRuling, *, key: str | None = None
    ) -> None:
        """Pause a game's clocks, or let them run again."""
        return await self.request(
            "POST",
            f"/v1/ladders/{segment(ladder_id)}/games/{segment(game_id)}/clocks",
            body,
            key=key or new_key(),
        )

    async def add_ladder_game_time(
        self, ladder_id: str, game_id: str, body: types.TimeRuling, *, key: str | None = None
    ) -> None:
        """Add time to one player's clock, or to all."""
        return await self.request(
            "POST",
            f"/v1/ladders/{segment(ladder_id)}/games/{segment(game_id)}/time",
            body,
            key=key or new_key(),
        )

    async def end_ladder_game(
        self, ladder_id: str, game_id: str, body: types.Ruling, *, key: str | None = None
    ) -> None:
        """End a game on its scores as they stand."""
        return await self.request(
            "POST",
            f"/v1/ladders/{segment(ladder_id)}/games/{segment(game_id)}/end",
            body,
            key=key or new_key(),
        )

    async def forfeit_ladder_game(
        self, ladder_id: str, game_id: str, body: types.Forfeit, *, key: str | None = None
    ) -> None:
        """Have a player forfeit now, as if their time had run out."""
        return await self.request(
            "POST",
            f"/v1/ladders/{segment(ladder_id)}/games/{segment(game_id)}/forfeit",
            body,
            key=key or new_key(),
        )

    async def reseat_ladder_game(
        self, ladder_id: str, game_id: str, body: types.Reseating, *, key: str | None = None
    ) -> None:
        """Deal a table again, without a no-show or with one who has turned up. The old game
        counts for nothing."""
        return await self.request(
            "POST",
            f"/v1/ladders/{segment(ladder_id)}/games/{segment(game_id)}/reseat",
            body,
            key=key or new_key(),
        )

    async def correct_ladder_result(
        self, ladder_id: str, game_id: str, body: types.ResultCorrection, *, key: str | None = None
    ) -> None:
        """Correct the places of a counted game. All that follows from them is worked out again.
        A tournament refuses with `too_late_to_correct` if other players would have gone on to
        games that have begun."""
        return await self.request(
            "POST",
            f"/v1/ladders/{segment(ladder_id)}/results/{segment(game_id)}/correct",
            body,
            key=key or new_key(),
        )

    async def list_tournaments(
        self,
        *,
        limit: int | None = None,
        after: str | None | None = None,
        search: str | None = None,
        title: Literal["transamerica", "first-journey"] | None = None,
        status: Literal["registering", "running", "finished", "cancelled"] | None = None,
        mine: bool | None = None,
    ) -> types.TournamentViewPage:
        """Tournaments and leagues, newest first."""
        return await self.request(
            "GET",
            "/v1/tournaments",
            query={
                "limit": limit,
                "after": after,
                "search": search,
                "title": title,
                "status": status,
                "mine": mine,
            },
        )

    async def create_tournament(
        self, body: types.NewTournament, *, key: str | None = None
    ) -> types.TournamentView:
        """Create a tournament or a league. The caller organises it, and may join it like anyone
        else."""
        return await self.request("POST", "/v1/tournaments", body, key=key or new_key())

    async def get_tournament(self, tournament_id: str) -> types.TournamentView:
        """A tournament, with the caller's part in it."""
        return await self.request("GET", f"/v1/tournaments/{segment(tournament_id)}")

    async def change_tournament(
        self, tournament_id: str, body: types.TournamentChanges | None = None
    ) -> types.TournamentView:
        """Change a tournament's settings. Running games, and a league's current season, keep
        what they began with."""
        return await self.request("PATCH", f"/v1/tournaments/{segment(tournament_id)}", body)

    async def cancel_tournament(self, tournament_id: str) -> None:
        """Call a tournament off. Its running games are cancelled, and its results can still be
        read."""
        return await self.request("DELETE", f"/v1/tournaments/{segment(tournament_id)}")

    async def join_tournament(
        self,
        tournament_id: str,
        *,
        if_status: Literal["invited", "waiting", "active", "paused", "left", "removed"]
        | None = None,
    ) -> types.TournamentEntry:
        """Sign up, or come back after withdrawing. If it is full, the entry is `waiting`."""
        return await self.request(
            "POST", f"/v1/tournaments/{segment(tournament_id)}/join", query={"if_status": if_status}
        )

    async def check_in(self, tournament_id: str) -> types.TournamentEntry:
        """Say that you are here, while check-in is open."""
        return await self.request("POST", f"/v1/tournaments/{segment(tournament_id)}/check-in")

    async def leave_tournament(
        self,
        tournament_id: str,
        *,
        if_status: Literal["invited", "waiting", "active", "paused", "left", "removed"]
        | None = None,
        after_this_game: bool | None = None,
    ) -> types.TournamentEntry:
        """Withdraw, or decline an invitation. A running game is resigned, so that the round does
        not wait for it. Earlier results stand."""
        return await self.request(
            "POST",
            f"/v1/tournaments/{segment(tournament_id)}/leave",
            query={"if_status": if_status, "after_this_game": after_this_game},
        )

    async def list_entries(
        self, tournament_id: str, *, limit: int | None = None, after: str | None | None = None
    ) -> types.TournamentEntryPage:
        """Those who play, wait or have played, in the order of signing up."""
        return await self.request(
            "GET",
            f"/v1/tournaments/{segment(tournament_id)}/members",
            query={"limit": limit, "after": after},
        )

    async def list_rounds(
        self,
        tournament_id: str,
        *,
        stage: int | None = None,
        limit: int | None = None,
        after: str | None | None = None,
    ) -> types.TournamentRoundPage:
        """The rounds that have started, oldest first."""
        return await self.request(
            "GET",
            f"/v1/tournaments/{segment(tournament_id)}/rounds",
            query={"stage": stage, "limit": limit, "after": after},
        )

    async def list_tournament_standings(
        self,
        tournament_id: str,
        *,
        stage: int | None = None,
        limit: int | None = None,
        after: int | None | None = None,
    ) -> types.TournamentStandingPage:
        """The standings, from the top. Those who went further stand higher. A league's are those
        of its latest season."""
        return await self.request(
            "GET",
            f"/v1/tournaments/{segment(tournament_id)}/standings",
            query={"stage": stage, "limit": limit, "after": after},
        )

    async def list_tournament_events(
        self, tournament_id: str, *, limit: int | None = None, after: int | None = None
    ) -> types.TournamentEventFeed:
        """Rounds, results, rulings and the rest, oldest first."""
        return await self.request(
            "GET",
            f"/v1/tournaments/{segment(tournament_id)}/feed",
            query={"limit": limit, "after": after},
        )

    async def get_tournament_calendar(self, tournament_id: str) -> bytes:
        """Its start, its next round and its deadline, for a calendar to subscribe to."""
        return await self.request("GET", f"/v1/tournaments/{segment(tournament_id)}/calendar.ics")

    async def export_tournament_standings(
        self, tournament_id: str, *, stage: int | None = None
    ) -> bytes:
        """The standings, for a spreadsheet."""
        return await self.request(
            "GET", f"/v1/tournaments/{segment(tournament_id)}/standings.csv", query={"stage": stage}
        )

    async def export_rounds(self, tournament_id: str, *, stage: int | None = None) -> bytes:
        """Every round, with a row for each player, for a spreadsheet."""
        return await self.request(
            "GET", f"/v1/tournaments/{segment(tournament_id)}/rounds.csv", query={"stage": stage}
        )

    async def export_cross_table(self, tournament_id: str, *, stage: int | None = None) -> bytes:
        """One stage, by default the latest, with a row for each player and columns for each
        round."""
        return await self.request(
            "GET",
            f"/v1/tournaments/{segment(tournament_id)}/cross-table.csv",
            query={"stage": stage},
        )

    async def start_tournament(self, tournament_id: str) -> types.TournamentView:
        """Start it now. A worker pairs the first round. If check-in is open, only those who have
        checked in play."""
        return await self.request("POST", f"/v1/tournaments/{segment(tournament_id)}/start")

    async def set_seeds(self, tournament_id: str, body: types.Seeds) -> None:
        """Name the top seeds, before the start."""
        return await self.request("PUT", f"/v1/tournaments/{segment(tournament_id)}/seeds", body)

    async def move_round_deadline(
        self, tournament_id: str, body: types.RoundDeadline
    ) -> types.TournamentView:
        """Set, move or lift the running round's deadline."""
        return await self.request(
            "PUT", f"/v1/tournaments/{segment(tournament_id)}/round-deadline", body
        )

    async def hand_over_tournament(
        self, tournament_id: str, body: types.NamedMember
    ) -> types.TournamentView:
        """Make a member or a co-organiser the organiser."""
        return await self.request(
            "POST", f"/v1/tournaments/{segment(tournament_id)}/organiser", body
        )

    async def invite_to_tournament(
        self, tournament_id: str, body: types.NamedMember
    ) -> types.TournamentEntry:
        """Invite an account, or let a removed one back."""
        return await self.request(
            "POST", f"/v1/tournaments/{segment(tournament_id)}/invitations", body
        )

    async def list_tournament_invitations(
        self, tournament_id: str, *, limit: int | None = None, after: str | None | None = None
    ) -> types.TournamentEntryPage:
        """Those who are invited and have not answered."""
        return await self.request(
            "GET",
            f"/v1/tournaments/{segment(tournament_id)}/invitations",
            query={"limit": limit, "after": after},
        )

    async def add_tournament_bot(
        self, tournament_id: str, body: types.NewHouseBot | None = None, *, key: str | None = None
    ) -> types.TournamentEntry:
        """Add a house bot as a player."""
        return await self.request(
            "POST", f"/v1/tournaments/{segment(tournament_id)}/bots", body, key=key or new_key()
        )

    async def remove_from_tournament(
        self,
        tournament_id: str,
        username: str,
        *,
        if_status: Literal["invited", "waiting", "active", "paused", "left", "removed"]
        | None = None,
    ) -> None:
        """Remove a player, or take back an invitation. A removed player's running game is
        resigned, and they stand last in their stage."""
        return await self.request(
            "DELETE",
            f"/v1/tournaments/{segment(tournament_id)}/members/{segment(username)}",
            query={"if_status": if_status},
        )

    async def substitute_in_tournament(
        self, tournament_id: str, body: types.Substitution, *, key: str | None = None
    ) -> None:
        """Give a player's place to someone who is waiting. The substitute takes over their
        points, and their seat in a running game."""
        return await self.request(
            "POST",
            f"/v1/tournaments/{segment(tournament_id)}/substitutions",
            body,
            key=key or new_key(),
        )

    async def name_tournament_co_organiser(self, tournament_id: str, username: str) -> None:
        """Name a co-organiser. They can do all that the organiser can, but name others, hand it
        over or take it down."""
        return await self.request(
            "PUT", f"/v1/tournaments/{segment(tournament_id)}/co-organisers/{segment(username)}"
        )

    async def drop_tournament_co_organiser(self, tournament_id: str, username: str) -> None:
        """Drop a co-organiser, or step down as one."""
        return await self.request(
            "DELETE", f"/v1/tournaments/{segment(tournament_id)}/co-organisers/{segment(username)}"
        )

    async def announce_to_tournament(
        self, tournament_id: str, body: types.NewAnnouncement, *, key: str | None = None
    ) -> None:
        """Write to all members. It goes to their inboxes, and into the feed."""
        return await self.request(
            "POST",
            f"/v1/tournaments/{segment(tournament_id)}/announcements",
            body,
            key=key or new_key(),
        )

    async def list_tournament_game_messages(
        self,
        tournament_id: str,
        game_id: str,
        *,
        limit: int | None = None,
        after: int | None = None,
    ) -> types.ChatMessageFeed:
        """Read a game's chat, as its organiser. A sealed game's opens when its round ends."""
        return await self.request(
            "GET",
            f"/v1/tournaments/{segment(tournament_id)}/games/{segment(game_id)}/messages",
            query={"limit": limit, "after": after},
        )

    async def get_tournament_next_round(self, tournament_id: str) -> types.NextRound:
        """The pairings that are waiting to start."""
        return await self.request("GET", f"/v1/tournaments/{segment(tournament_id)}/next-round")

    async def change_tournament_next_round(
        self, tournament_id: str, body: types.NextRoundChanges
    ) -> types.NextRound:
        """Change the pairings that are waiting to start."""
        return await self.request(
            "PUT", f"/v1/tournaments/{segment(tournament_id)}/next-round", body
        )

    async def start_tournament_next_round(
        self, tournament_id: str, body: types.NextRoundStart | None = None
    ) -> None:
        """Have a worker start the pairings that are waiting."""
        return await self.request(
            "POST", f"/v1/tournaments/{segment(tournament_id)}/next-round/start", body
        )

    async def set_tournament_game_clocks(
        self, tournament_id: str, game_id: str, body: types.ClockRuling, *, key: str | None = None
    ) -> None:
        """Pause a game's clocks, or let them run again."""
        return await self.request(
            "POST",
            f"/v1/tournaments/{segment(tournament_id)}/games/{segment(game_id)}/clocks",
            body,
            key=key or new_key(),
        )

    async def add_tournament_game_time(
        self, tournament_id: str, game_id: str, body: types.TimeRuling, *, key: str | None = None
    ) -> None:
        """Add time to one player's clock, or to all."""
        return await self.request(
            "POST",
            f"/v1/tournaments/{segment(tournament_id)}/games/{segment(game_id)}/time",
            body,
            key=key or new_key(),
        )

    async def end_tournament_game(
        self, tournament_id: str, game_id: str, body: types.Ruling, *, key: str | None = None
    ) -> None:
        """End a game on its scores as they stand."""
        return await self.request(
            "POST",
            f"/v1/tournaments/{segment(tournament_id)}/games/{segment(game_id)}/end",
            body,
            key=key or new_key(),
        )

    async def forfeit_tournament_game(
        self, tournament_id: str, game_id: str, body: types.Forfeit, *, key: str | None = None
    ) -> None:
        """Have a player forfeit now, as if their time had run out."""
        return await self.request(
            "POST",
            f"/v1/tournaments/{segment(tournament_id)}/games/{segment(game_id)}/forfeit",
            body,
            key=key or new_key(),
        )

    async def reseat_tournament_game(
        self, tournament_id: str, game_id: str, body: types.Reseating, *, key: str | None = None
    ) -> None:
        """Deal a table again, without a no-show or with one who has turned up. The old game
        counts for nothing."""
        return await self.request(
            "POST",
            f"/v1/tournaments/{segment(tournament_id)}/games/{segment(game_id)}/reseat",
            body,
            key=key or new_key(),
        )

    async def correct_tournament_result(
        self,
        tournament_id: str,
        game_id: str,
        body: types.ResultCorrection,
        *,
        key: str | None = None,
    ) -> None:
        """Correct the places of a counted game. All that follows from them is worked out again.
        A tournament refuses with `too_late_to_correct` if other players would have gone on to
        games that have begun."""
        return await self.request(
            "POST",
            f"/v1/tournaments/{segment(tournament_id)}/results/{segment(game_id)}/correct",
            body,
            key=key or new_key(),
        )

    async def mark_notifications_read(self, body: types.ReadMark) -> None:
        """Mark a notification, and all before it, as read."""
        return await self.request("POST", "/v1/me/notifications/read", body)

    async def get_notification_options(self) -> types.NotificationOptions:
        """The kinds of channel and types of notification here, and the key for Web Push."""
        return await self.request("GET", "/v1/notification-options")

    async def register_channel(self, body: types.ChannelRegistration) -> types.NewChannel:
        """Have the caller's notifications, or a ladder's feed, delivered. Registering the same
        address or device again updates its channel, and gives a webhook a new secret. A
        ladder's feed needs the scope `organise`, and the rest need `play`."""
        return await self.request("POST", "/v1/me/channels", body)

    async def list_channels(
        self, *, limit: int | None = None, after: str | None | None = None
    ) -> types.ChannelPage:
        """The caller's channels, and how each is doing. A personal token has only those that it
        registered."""
        return await self.request("GET", "/v1/me/channels", query={"limit": limit, "after": after})

    async def change_channel(
        self, channel_id: str, body: types.ChannelChanges | None = None
    ) -> types.Channel:
        """Choose what a channel is sent, or switch it off or on."""
        return await self.request("PATCH", f"/v1/me/channels/{segment(channel_id)}", body)

    async def delete_channel(self, channel_id: str) -> None:
        """Stop delivering to a channel."""
        return await self.request("DELETE", f"/v1/me/channels/{segment(channel_id)}")

    async def rotate_channel_secret(self, channel_id: str) -> types.NewChannel:
        """Give a webhook a new secret. For 24 hours each delivery is signed with the old one
        too."""
        return await self.request("POST", f"/v1/me/channels/{segment(channel_id)}/rotate-secret")

    async def send_test_message(self, channel_id: str) -> types.QueuedTest:
        """Have a worker send a test, once."""
        return await self.request("POST", f"/v1/me/channels/{segment(channel_id)}/test")

    async def list_deliveries(
        self, channel_id: str, *, limit: int | None = None, after: str | None | None = None
    ) -> types.DeliveryPage:
        """A channel's last 50 deliveries, newest first, failed ones too."""
        return await self.request(
            "GET",
            f"/v1/me/channels/{segment(channel_id)}/deliveries",
            query={"limit": limit, "after": after},
        )

    async def get_server(self) -> types.Server:
        """The server's name, version, features, limits and contact, and who may join it."""
        return await self.request("GET", "/v1/server")

    async def get_document(self, document: str) -> types.SiteDocument:
        """The host's `terms`, or its `privacy` notice."""
        return await self.request("GET", f"/v1/server/documents/{segment(document)}")

    async def sign_up_as_first_admin(self, body: types.FirstAdmin) -> types.Credentials:
        """Make the first admin's account. It needs the code that a server with no admin prints
        at its start."""
        return await self.request("POST", "/v1/setup/account", body)

    async def become_first_admin(self, body: types.SetupCode) -> types.Account:
        """Make the caller the first admin, with that same code."""
        return await self.request("POST", "/v1/setup/promotion", body)

    async def change_site(self, body: types.SiteChanges | None = None) -> types.Server:
        """Change the server's settings. Fields that are left out stay as they are."""
        return await self.request("PATCH", "/v1/admin/site", body)

    async def write_document(self, document: str, body: types.DocumentText) -> None:
        """Write the `terms`, or the `privacy` notice."""
        return await self.request("PUT", f"/v1/admin/documents/{segment(document)}", body)

    async def announce_to_everyone(
        self, body: types.NewSiteAnnouncement, *, key: str | None = None
    ) -> types.SiteAnnouncement:
        """Show everyone a notice for a time."""
        return await self.request("POST", "/v1/admin/announcements", body, key=key or new_key())

    async def end_announcement(self, announcement_id: str) -> None:
        """Take a notice down early."""
        return await self.request("DELETE", f"/v1/admin/announcements/{segment(announcement_id)}")

    async def list_every_game(
        self,
        *,
        limit: int | None = None,
        after: str | None | None = None,
        username: str | None | None = None,
        game_id: str | None | None = None,
        status: Literal["open", "running", "finished", "cancelled"] | None | None = None,
    ) -> types.ListedGamePage:
        """Any games, newest first. Only an admin is shown those of a private competition."""
        return await self.request(
            "GET",
            "/v1/admin/games",
            query={
                "limit": limit,
                "after": after,
                "username": username,
                "game_id": game_id,
                "status": status,
            },
        )

    async def list_every_competition(
        self,
        *,
        limit: int | None = None,
        after: str | None | None = None,
        search: str | None = None,
    ) -> types.ListedCompetitionPage:
        """Any ladders and tournaments, newest first. Only an admin is shown private ones."""
        return await self.request(
            "GET",
            "/v1/admin/competitions",
            query={"limit": limit, "after": after, "search": search},
        )

    async def get_health_report(self) -> types.HealthReport:
        """Whether workers, backups, the disk, mail and push are well, and what to do if not."""
        return await self.request("GET", "/v1/admin/health")

    async def ask_for_backup(self) -> None:
        """Have a worker make a backup now. The health report lists it once it has been checked."""
        return await self.request("POST", "/v1/admin/backups")

    async def ask_for_test_mail(self, body: types.NewMailTrial) -> types.MailTrial:
        """Have a worker send a test mail."""
        return await self.request("POST", "/v1/admin/test-mails", body)

    async def get_test_mail(self, mail_id: str) -> types.MailTrial:
        """What became of a test mail."""
        return await self.request("GET", f"/v1/admin/test-mails/{segment(mail_id)}")

    async def list_reports(
        self,
        *,
        limit: int | None = None,
        after: str | None | None = None,
        status: Literal["open", "closed"] | None = None,
        username: str | None = None,
    ) -> types.ReportPage:
        """Open reports, oldest first, each with its messages as they stood. Closed ones come
        newest first. Nobody is shown a report about themselves."""
        return await self.request(
            "GET",
            "/v1/admin/reports",
            query={"limit": limit, "after": after, "status": status, "username": username},
        )

    async def close_report(
        self, report_id: str, body: types.ReportDecision, *, key: str | None = None
    ) -> None:
        """Act on a report and close it, or dismiss it. All of it is done, or none. The reporter
        is told the outcome, and nothing more."""
        return await self.request(
            "POST", f"/v1/admin/reports/{segment(report_id)}/close", body, key=key or new_key()
        )

    async def find_accounts(
        self,
        *,
        limit: int | None = None,
        after: str | None | None = None,
        search: str | None = None,
        show: Literal["staff", "suspended", "muted", "reported", "members", "guests", "kids"]
        | None = None,
    ) -> types.ListedAccountPage:
        """Accounts, newest first. In a search by name, those that begin with it come first."""
        return await self.request(
            "GET",
            "/v1/admin/accounts",
            query={"limit": limit, "after": after, "search": search, "show": show},
        )

    async def inspect_account(self, username: str) -> types.ListedAccount:
        """One account."""
        return await self.request("GET", f"/v1/admin/accounts/{segment(username)}")

    async def list_sanctions(
        self, username: str, *, limit: int | None = None, after: str | None | None = None
    ) -> types.SanctionOnFilePage:
        """An account's sanctions, newest first."""
        return await self.request(
            "GET",
            f"/v1/admin/accounts/{segment(username)}/sanctions",
            query={"limit": limit, "after": after},
        )

    async def sanction_account(
        self, username: str, body: types.NewSanction, *, key: str | None = None
    ) -> None:
        """Warn, mute, suspend, rename or delete an account. A deletion is a suspension for 14
        days first, and lifting that undoes it."""
        return await self.request(
            "POST", f"/v1/admin/accounts/{segment(username)}/sanctions", body, key=key or new_key()
        )

    async def unmute_account(self, username: str) -> None:
        """End a mute early."""
        return await self.request("DELETE", f"/v1/admin/accounts/{segment(username)}/mute")

    async def clear_competition(
        self, competition_id: str, body: types.Clearing, *, key: str | None = None
    ) -> None:
        """Take down a ladder's or tournament's name, description or announcements. Its organiser
        is told why."""
        return await self.request(
            "POST",
            f"/v1/admin/competitions/{segment(competition_id)}/clear",
            body,
            key=key or new_key(),
        )

    async def name_moderator(self, username: str) -> None:
        """Make an account a moderator."""
        return await self.request("PUT", f"/v1/admin/moderators/{segment(username)}")

    async def drop_moderator(self, username: str) -> None:
        """Make a moderator an ordinary account."""
        return await self.request("DELETE", f"/v1/admin/moderators/{segment(username)}")

    async def get_words(self) -> types.WordList:
        """The words that names and messages may not hold."""
        return await self.request("GET", "/v1/admin/words")

    async def replace_words(self, body: types.Words) -> types.WordList:
        """Replace the list of words. What has been written already stays."""
        return await self.request("PUT", "/v1/admin/words", body)

    async def try_words(self, body: types.Sample) -> types.WordVerdict:
        """Whether the list would refuse a text."""
        return await self.request("POST", "/v1/admin/words/try", body)

    async def list_admins(
        self, *, limit: int | None = None, after: str | None | None = None
    ) -> types.MarkedAccountPage:
        """The admins."""
        return await self.request("GET", "/v1/admin/admins", query={"limit": limit, "after": after})

    async def promote_account(self, username: str) -> None:
        """Make an account an admin."""
        return await self.request("PUT", f"/v1/admin/admins/{segment(username)}")

    async def demote_account(self, username: str) -> None:
        """Make an admin an ordinary account."""
        return await self.request("DELETE", f"/v1/admin/admins/{segment(username)}")

    async def list_suspensions(
        self, *, limit: int | None = None, after: str | None | None = None
    ) -> types.MarkedAccountPage:
        """The suspended accounts."""
        return await self.request(
            "GET", "/v1/admin/suspensions", query={"limit": limit, "after": after}
        )

    async def suspend_account(self, username: str, body: types.Suspension) -> None:
        """Suspend an account. Every request of its but an export gets 403 `suspended`. It leaves
        its open tables, is paused in its ladders, and is withdrawn from its tournaments. Its
        running games are left to their clocks."""
        return await self.request("PUT", f"/v1/admin/suspensions/{segment(username)}", body)

    async def reinstate_account(self, username: str) -> None:
        """Lift a suspension, or undo a deletion whose time has not come."""
        return await self.request("DELETE", f"/v1/admin/suspensions/{segment(username)}")

    async def inspect_chat(
        self, game_id: str, *, limit: int | None = None, after: int | None = None
    ) -> types.ChatMessageFeed:
        """Read any game's chat. The reading is itself in the audit log."""
        return await self.request(
            "GET",
            f"/v1/admin/games/{segment(game_id)}/messages",
            query={"limit": limit, "after": after},
        )

    async def remove_message(self, game_id: str, message_id: int, body: types.Reason) -> None:
        """Remove a chat message for good."""
        return await self.request(
            "POST",
            f"/v1/admin/games/{segment(game_id)}/messages/{segment(message_id)}/remove",
            body,
        )

    async def end_game(self, game_id: str, body: types.Reason) -> None:
        """End a running game on its scores. The result counts in its ladder."""
        return await self.request("POST", f"/v1/admin/games/{segment(game_id)}/end", body)

    async def annul_game(self, game_id: str, body: types.Reason) -> None:
        """Cancel a game, or strike out its result in a ladder. Ratings become what they would be
        without it. The ladder shows everyone the reason."""
        return await self.request("POST", f"/v1/admin/games/{segment(game_id)}/annul", body)

    async def list_parked_jobs(
        self, *, limit: int | None = None, after: str | None | None = None
    ) -> types.ParkedJobPage:
        """The jobs that keep failing."""
        return await self.request(
            "GET", "/v1/admin/parked-jobs", query={"limit": limit, "after": after}
        )

    async def retry_parked_jobs(self, body: types.JobRetry | None = None) -> types.RetriedJobs:
        """Try parked jobs again now."""
        return await self.request("POST", "/v1/admin/parked-jobs/retry", body)

    async def read_audit_log(
        self,
        *,
        limit: int | None = None,
        after: str | None | None = None,
        action: Literal[
            "promote",
            "demote",
            "suspend",
            "reinstate",
            "name_moderator",
            "drop_moderator",
            "warn",
            "mute",
            "unmute",
            "rename",
            "delete_account",
            "clear_wording",
            "read_report",
            "uphold_report",
            "dismiss_report",
            "find_by_email",
            "change_words",
            "clear_second_factor",
            "reset_password",
            "set_kid_mode",
            "lift_kid_mode",
            "read_chat",
            "remove_message",
            "end_game",
            "annul_game",
            "make_invitation",
            "revoke_invitation",
            "import_members",
            "read_cards",
            "change_group",
            "delete_group",
            "change_group_member",
            "delete_ward",
            "change_ladder",
            "hand_over_ladder",
            "delete_ladder",
            "change_tournament",
            "hand_over_tournament",
            "cancel_tournament",
            "change_site",
            "change_document",
            "announce",
            "end_announcement",
            "back_up",
            "send_test_mail",
            "retry_job",
        ]
        | None = None,
        by: str | None = None,
        about: str | None = None,
    ) -> types.AuditEntryPage:
        """What admins and moderators have done, newest first. It leaves out the reports about
        the caller, and the sanctions against them."""
        return await self.request(
            "GET",
            "/v1/admin/audit-log",
            query={"limit": limit, "after": after, "action": action, "by": by, "about": about},
        )

    async def check_health(self) -> types.Health:
        """Whether the process lives."""
        return await self.request("GET", "/healthz")

    async def check_readiness(self) -> types.Health:
        """Whether the process can take turns. That needs Postgres, but not Redis."""
        return await self.request("GET", "/readyz")
