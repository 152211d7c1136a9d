"""What the API sends and takes. A newer server may add fields and members of unions."""
# Made by generate.py from the OpenAPI document. Do not edit it.

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

from trunkline_client.paging import Feed, Page


class Problem(TypedDict):
    """Why a request was refused. A 4xx has changed nothing."""

    title: str
    status: int
    code: str
    """Stable, for programs to switch on. Expect new ones."""
    detail: str
    """What went wrong and what to do, for people."""
    errors: NotRequired[dict[str, list[str]] | None]
    """For `validation_failed`, by path: `seats.1.level`."""
    faults: NotRequired[dict[str, FieldFault] | None]
    """The same as `errors`, as codes."""
    index: NotRequired[int | None]
    """For `illegal_action`, the action's place in the turn."""
    rule: NotRequired[str | None]
    """For `illegal_action`, such as `not_connected`."""
    reason: NotRequired[str | None]
    """For `unavailable`, where it is known, such as `overloaded`."""
    restriction: NotRequired[Restriction | None]
    """For `suspended` and `muted`."""
    variant: NotRequired[str | None]
    """Tells apart the causes that share a `code`."""
    parameters: NotRequired[dict[str, Any] | None]
    """The values that `detail` names."""


class FieldFault(TypedDict):
    """What is wrong with a field, for a client that says so in its own words."""

    code: str
    """Such as `out_of_range`. Expect new ones."""
    minimum: NotRequired[int | None]
    """Of the value, or of its length."""
    maximum: NotRequired[int | None]
    parameters: NotRequired[dict[str, Any] | None]
    """Any others, such as `choices`."""


class Restriction(TypedDict):
    """Why an account is muted or suspended."""

    message: str | None
    """From the moderators, if they gave one."""
    until: str | None
    """Null if it lasts until it is lifted."""
    deletes_at: str | None
    """If the account is to be deleted."""
    contact: str
    """Whom to write to, in the host's words. It may be empty."""


class OAuthError(TypedDict):
    """Why an OAuth endpoint refused."""

    error: str
    """Such as `invalid_grant` or `authorization_pending`."""
    error_description: str
    """For the app's author, in English."""


class ExportedMap(TypedDict):
    """A map. It comes once in a reply, before the first game on it."""

    type: Literal["map"]
    map_edition: str
    map: Any
    """As at a game's `map_url`."""


class ExportedGame(TypedDict):
    """A finished public game. It comes again if its ratings or its standing change."""

    type: Literal["game"]
    cursor: str
    """Send as `after` to go on from here."""
    map_edition: str
    ladder_id: str | None
    tournament_id: str | None
    created_at: str
    correction: Correction | None
    players: list[ExportedPlayer]
    """By seat."""
    record: GameRecord
    """Its `map` is null. With the map there, it is whole."""


class Correction(TypedDict):
    """The places that count in a game's competition, whatever its `result` says."""

    ranks: list[int]
    """By seat."""
    reason: str


class ExportedPlayer(TypedDict):
    """Who had a seat, and what the game did to their rating."""

    account_id: str | None
    """Null for a casual game's bot."""
    bot_account: bool
    rating_before: int | None
    """Null unless a ladder has rated them for it."""
    rating_after: int | None


class GameRecord(TypedDict):
    """A game that is over, whole. `trunkline replay` checks it."""

    format: Literal["trunkline-game-record"]
    format_version: int
    id: str
    title: str
    rules_version: int
    options: Any
    """As in the game."""
    map: Any
    """As at the game's `map_url`."""
    seats: list[RecordedSeat]
    seeded: bool
    seed: str
    seed_hash: str
    opening: list[RecordedEvent]
    """The events of the first deal."""
    turns: list[RecordedTurn]
    result: Result
    leavers: NotRequired[list[RecordedLeaver]]
    """In the order that they left."""
    annulled_reason: NotRequired[str | None]
    """If the result has been struck out."""


class RecordedSeat(TypedDict):
    """Who played."""

    username: str | None
    bot_level: str | None


class RecordedEvent(TypedDict):
    """An event of the title's rules, with its secrets."""

    type: str
    seat: int | None
    data: Any


class RecordedTurn(TypedDict):
    """One entry of the log, and the events that it caused."""

    version: int
    seat: int | None
    """Null for the scorer's turn, and for a take-back."""
    by: str
    """So far: bot, player, server, timeout."""
    at: str
    content: Any
    """The seat's actions, the scorer's answer, or `{to_version}`."""
    events: list[RecordedEvent]


class Result(TypedDict):
    """A finished game's outcome."""

    reason: EndReason
    ranks: list[int]
    """By seat. Equal results share a rank: 1, 1, 3."""
    scores: list[int]
    """By seat."""


class RecordedLeaver(TypedDict):
    """A person who left, and whose seat a bot took."""

    seat: int
    how: str
    """So far: forfeited, resigned."""
    version: int
    """The game's, when they left."""


class ExportEnd(TypedDict):
    """The last line. A reply without it was cut short."""

    type: Literal["end"]
    next: str
    """Send as `after`, now if there is `more` and otherwise later."""
    more: bool
    """The reply stopped at its `limit`, with games still to come."""
    games: int
    """In this reply."""


class Credentials(TypedDict):
    """An account, with a new token for it."""

    account: Account
    token: str
    """Send as `Authorization: Bearer <token>`. It is shown only once."""


class Account(TypedDict):
    """An account, as its owner sees it."""

    id: str
    username: str
    guest: bool
    """A guest has no password, and so cannot sign in again."""
    bot: bool
    """Someone's own program, and marked as such wherever it plays."""
    email: str | None
    """Null to an app or a personal token."""
    email_verified: bool
    pending_email: str | None
    """It replaces `email` once it is verified."""
    created_at: str
    admin: bool
    """Its signed-in devices may use /v1/admin. False to an app."""
    moderator: bool
    """Its signed-in devices may deal with reports and accounts. False to an app."""
    kid: bool
    """It is in kid mode, which it cannot lift itself."""
    language: Language | None
    """Null to go by each request's `Accept-Language`."""
    reads: Language
    """`language`, or else that of its latest sign-in. Mail is in it."""


class Remembered(TypedDict):
    """What a browser's cookie holds."""

    credentials: Credentials | None
    """Null unless its token still works."""


class AccountExport(TypedDict):
    """What the server holds about an account, but for its secrets."""

    account: Account
    vacation: Vacation
    revocation: Revocation | None
    """By the latest change of password."""
    privacy: Privacy
    second_factor: SecondFactor
    sanctions: list[Sanction]
    reports: list[OwnReport]
    """Those that it has made."""
    devices: list[IssuedToken]
    personal_tokens: list[IssuedToken]
    apps: list[App]
    """Those that it has registered."""
    connected_apps: list[ConnectedApp]
    channels: list[Channel]
    blocks: list[Block]
    groups: list[GroupView]
    """Those that it is in or is invited to."""
    invitations: list[OwnInvitation]
    ladders: list[LadderView]
    """Those that it organises, is in or is invited to."""
    memberships: list[Membership]
    """Past ones too."""
    tournaments: list[TournamentView]
    """As for `ladders`."""
    entries: list[TournamentEntry]
    """Past ones too."""
    games: list[GameView]
    turns: list[OwnTurn]
    messages: list[OwnMessage]
    notifications: list[Notification]


class Vacation(TypedDict):
    """The caller's vacation."""

    away_until: str | None
    """Null when not on vacation."""
    bank_seconds: int
    """What is left, not counting a vacation under way."""
    max_seconds: int
    refill_seconds_per_day: int
    """For each day not on vacation."""


class Revocation(TypedDict):
    """What a change of password put an end to. An intruder may have chosen these names."""

    at: str
    devices: list[str]
    """The names of those that were signed out."""
    personal_tokens: list[str]
    """Their names."""
    webhooks: list[str]
    """The host that each one was sent to."""
    email_addresses: list[str]
    """Those that were dropped, verified or not."""
    second_factor: NotRequired[bool]
    """A second factor was switched off."""
    apps: NotRequired[list[str]]
    """The names of those that were disconnected."""


class Privacy(TypedDict):
    """The caller's choices."""

    invitations: Inviters
    """For a child it is never `anyone`."""
    chat: bool
    """If false, they send and get no message at any table."""
    guardian_group_name: str | None
    """Of the group whose leaders look after them."""


class SecondFactor(TypedDict):
    """Whether signing in to the account needs a code."""

    on_since: NotRequired[str | None]
    """Null if it is off."""
    recovery_codes_left: NotRequired[int]


class Sanction(TypedDict):
    """Something that a moderator has done to an account."""

    id: str
    kind: SanctionKind
    message: str | None
    """What the person is told."""
    at: str
    until: str | None
    """When it ends by itself, or the account is deleted."""
    in_force: bool
    """For a rename, that the person may still choose a new name."""


class OwnReport(TypedDict):
    """A report, as the one who made it sees it."""

    id: str
    username: str
    """Of the player reported, as it was."""
    reason: str
    game_id: str | None
    competition_id: str | None
    outcome: ReportOutcome | None
    """Null until it is dealt with."""
    created_at: str
    expires_at: str
    """When it is deleted, with its evidence."""


class IssuedToken(TypedDict):
    """A signed-in device, a personal token, or one sign-in of an app."""

    id: str
    kind: str
    """So far: app, device, personal."""
    name: str
    scopes: list[Scope] | None
    """Null for a device, which may do everything."""
    current: bool
    """Whether this request carries it."""
    created_at: str
    last_used_at: str | None
    """To within five minutes."""
    expires_at: str | None


class App(TypedDict):
    """An app, as the account that registered it sees it."""

    client_id: str
    """It is no secret, so ship it in the app."""
    name: str
    redirect_uris: list[str]
    created_at: str


class ConnectedApp(TypedDict):
    """An app that may use the caller's account."""

    app: AppIdentity
    scopes: list[Scope]
    sign_ins: int
    """One for each phone, browser or terminal that it runs on."""
    connected_at: str
    last_used_at: str | None
    """To within five minutes."""


class AppIdentity(TypedDict):
    """Who an app is. Anyone can register one, under any name."""

    client_id: str
    name: str
    owner: str | None
    """Who registered it. Null to a child, or if it is a child."""


class Channel(TypedDict):
    """A destination for the account's notifications, or for a competition's feed."""

    id: str
    kind: ChannelKind
    url: str | None
    """Of a webhook, or of a Web Push subscription."""
    format: WebhookFormat | None
    """Of a webhook."""
    ladder_id: str | None
    """Whose feed is sent, in place of the inbox."""
    tournament_id: str | None
    """The same, for a tournament."""
    token_id: str | None
    """The device or personal token that it ends with."""
    types: list[str] | None
    """The types that are sent. Null for all."""
    active: bool
    """False if switched off, by its owner or for failing."""
    last_error: str | None
    """Why the latest delivery failed, if it did."""
    created_at: str
    language: Language | None
    """Of what it is sent. Null for its owner's."""


class Block(TypedDict):
    """An account that the caller has blocked."""

    account_id: str
    username: str
    created_at: str


class GroupView(TypedDict):
    """A family, a class or the like."""

    id: str
    name: str
    leaders: list[str]
    """Their usernames."""
    member_count: int
    role: str | None
    """The caller's. Null for an admin who is not in it."""
    created_at: str


class OwnInvitation(TypedDict):
    """An invitation link that the account made or followed, without its code."""

    deed: str
    """So far: followed, made."""
    to: str
    """`server`, `ladder`, `tournament` or `group`."""
    to_id: str | None
    at: str


class LadderView(TypedDict):
    """A ladder."""

    name: str
    description: str
    access: LadderAccess
    private: bool
    """Only members, invitees and organisers know of it."""
    chat: bool
    """False switches chat off in its games, running ones too."""
    clock: Clock
    allow_vacation: bool
    allow_take_backs: bool
    """Whether players may agree to take turns back."""
    allow_bots: bool
    """Whether accounts marked as bots may join."""
    review_pairings: bool
    """New pairings wait until an organiser starts them."""
    paused: bool
    """No game starts, but for those that the organiser sets."""
    seasons: SeasonRules | None
    pairing_wait_seconds: int
    """`rated`: how long to wait for better than a mismatch. 0 also allows a rematch at once."""
    reach: int
    """`challenge`: how many active members above can be challenged."""
    max_outgoing: int
    """`challenge`: games at once as the challenger."""
    max_incoming: int
    """`challenge`: games at once as the defender."""
    rematch_wait_seconds: int
    """`challenge`: between games of one pair."""
    id: str
    title: str
    format: LadderFormat
    table_size: int
    options: Options
    map_url: str
    bots_only: bool
    """It is its title's public ladder for bot accounts."""
    organiser_id: str | None
    """Null for a title's public ladders."""
    organiser_username: str | None
    co_organisers: list[NamedPlayer]
    """They run it with the organiser."""
    member_count: int
    season: SeasonView | None
    """The current one."""
    you: Membership | None
    """Null if the caller has never joined or been invited."""
    holds: list[Hold]
    """Every reason why the caller gets no new game now."""
    last_game_on: str | None
    """The day, in UTC, on which its latest game began."""
    created_at: str
    archived_at: str | None
    """Once set, no game starts and nobody joins."""


class Clock(TypedDict):
    """How long each player has."""

    bank_seconds: int
    """What each seat starts with."""
    increment_seconds: int
    """Added after each whole turn."""
    max_seconds: int
    """A bank never holds more."""


class SeasonRules(TypedDict):
    """How each season runs."""

    length_seconds: int
    quiet_seconds: int
    """No game starts this long before the close."""
    min_games: int
    """For a place in the final table."""


class NamedPlayer(TypedDict):
    """An account, with its name."""

    account_id: str
    username: str


class SeasonView(TypedDict):
    """One season of a ladder."""

    number: int
    status: SeasonStatus
    min_games: int
    started_at: str
    pairing_stops_at: str | None
    """Null once the season is closed."""
    closes_at: str


class Membership(TypedDict):
    """An account's part in a ladder."""

    ladder_id: str
    account_id: str
    username: str
    status: MemberStatus
    max_games: int
    """How many games at once a `rated` ladder gives them."""
    running_games: int
    rating: int
    provisional: bool
    games: int


class Hold(TypedDict):
    """One reason why the caller gets no new game now."""

    reason: HoldReason
    until: NotRequired[str | None]
    """Null if no time is set for its end."""


class TournamentView(TypedDict):
    """A tournament, or a league."""

    name: str
    description: str
    access: LadderAccess
    private: bool
    """Only members, invitees and organisers know of it."""
    chat: bool
    """False switches chat off in its games, running ones too."""
    clock: Clock
    allow_vacation: bool
    allow_take_backs: bool
    """Whether players may agree to take turns back."""
    allow_bots: bool
    """Whether accounts marked as bots may join."""
    review_pairings: bool
    """New pairings wait until an organiser starts them."""
    stages: list[Stage]
    league: LeagueRules | None
    tie_breaks: list[TieBreak]
    """In order. Seeds come last."""
    max_players: int
    """Those who come later are on the waiting list."""
    starts_at: str | None
    """Null if it waits for an organiser."""
    check_in_seconds: int
    """How long before the start it opens. 0 for none."""
    late_entry: bool
    """Whether a first stage that is Swiss takes newcomers."""
    round_seconds: int | None
    """Each round's games are adjudicated after this."""
    break_seconds: int
    """Between rounds."""
    seeding_ladder_id: str | None
    """Whose standings seed the players."""
    id: str
    title: str
    options: Options
    map_url: str
    organiser_id: str | None
    organiser_username: str | None
    co_organisers: list[NamedPlayer]
    """They run it with the organiser."""
    status: TournamentStatus
    member_count: int
    """Those who are `active`."""
    waiting_count: int
    takes_entries: bool
    check_in_open: bool
    progress: TournamentProgress | None
    """Null until it starts."""
    winners: list[NamedPlayer]
    """In a league, those of the last finished season."""
    you: TournamentEntry | None
    """Null if the caller never joined or was invited."""
    your_game_id: str | None
    """The caller's running game."""
    last_feed_seq: int
    """It rises with every result, round and ruling."""
    created_at: str
    finished_at: str | None
    """Also of one that is cancelled."""


class Stage(TypedDict):
    """One part of a tournament."""

    format: StageFormat
    table_size: int
    """The most at a table."""
    points: list[float]
    """For each place at a full table, from the first."""
    rounds: int | None
    """`swiss`: null to go by the number of players."""
    group_size: int | None
    """`round_robin`: the most in a group or a division."""
    advance: int | None
    """How many go on to the next stage, in all."""
    advance_per_table: int
    """`knockout`: how many go on from each table."""
    duplicate: bool
    """Every table of a round gets the same deals."""


class LeagueRules(TypedDict):
    """They make a tournament's one round robin repeat. Its groups are then divisions."""

    promoted: int
    """How many go up from each division, and how many down."""
    break_seconds: int
    """Between seasons."""
    seasons: int | None
    """It ends after so many. Null for never."""


class TournamentProgress(TypedDict):
    """How far a tournament has come."""

    stage: int
    """The latest that has begun. In a league, the season."""
    stage_finished: bool
    round: int
    """The latest of that stage, or 0 before its first."""
    rounds: int | None
    """How many it will have, if it is Swiss."""
    round_running: bool
    round_deadline: str | None
    """Of the running round."""
    next_round_paired: bool
    """It waits for `next_round_at`, or for an organiser."""
    next_round_at: str | None


class TournamentEntry(TypedDict):
    """An account's part in a tournament."""

    tournament_id: str
    account_id: str
    username: str
    status: MemberStatus
    """One who is knocked out stays `active`."""
    checked_in: bool
    seed: int | None
    """If the organiser has set one."""
    has_a_place: bool
    """They have been in a stage."""
    left_reason: str | None
    bot_level: str | None
    """Of a house bot."""


class GameView(TypedDict):
    """A game, as the caller may see it."""

    id: str
    title: str
    map_url: str
    """The exact edition of the map. It never changes."""
    options: Options
    visibility: Visibility
    clock: Clock
    allow_vacation: bool
    allows_hints: bool
    allows_take_backs: bool
    time_outs_to_forfeit: int
    """A seat forfeits once its `time_outs` reach this."""
    allows_cancelling: bool
    allows_rematch: bool
    """False if these players could not sit down by themselves."""
    chat: str
    """What the caller can send. It is `off` for one who has no seat. So far: free, off,
phrases."""
    chat_off_by: str | None
    """Who has switched chat off, if anyone has."""
    clocks_paused: bool
    """By an organiser. Play goes on, with no deadline."""
    ladder_id: str | None
    tournament_id: str | None
    sealed: bool
    """Other tables still play its deals, so it shows no secret yet."""
    creator_id: str | None
    """Null in a ladder or a tournament."""
    join_url: str | None
    """For those seated, while the table has an open seat."""
    expires_at: str | None
    """When an open table is cancelled if not yet full."""
    status: GameStatus
    version: int
    """Send this back with a turn."""
    last_event_seq: int
    """Of two copies of a game, the higher is the newer."""
    seats: list[SeatView]
    you: int | None
    """The caller's seat."""
    waiting_on: list[int]
    """Empty while the server works."""
    legal_actions: list[Action]
    """The caller's, each ready to send as it is."""
    can_take_back: bool
    """The caller may now ask to take back their last turn."""
    take_back: TakeBackRequest | None
    """The request that stands, if one does."""
    state: View | None
    """Null until the game starts."""
    result: Result | None
    annulled: bool
    """The game counts for nothing, whatever `result` says."""
    annulled_reason: str | None
    """Given when a counted result is annulled."""
    correction: Correction | None
    """If an organiser has corrected the result."""
    cancel_reason: str | None
    """Null unless the game is cancelled."""
    rematch_id: str | None
    seeded: bool
    """The deals may be known: a chosen seed, or a restored backup."""
    seed_hash: str
    """SHA-256 of the seed's 32 bytes."""
    seed: str | None
    """In hex, once a game that started is over."""
    created_at: str
    updated_at: str


class SeatView(TypedDict):
    """Who sits where."""

    seat: int
    account_id: str | None
    username: str | None
    """Null for an open seat, and for a casual game's bot."""
    status: SeatStatus
    controller: str | None
    """Null until the seat is filled."""
    bot_level: str | None
    """Of the bot that acts for the seat, if one does."""
    deadline: str | None
    """Null unless this person's clock runs."""
    bank_seconds: int | None
    """For the seat's next turn, or at the start of this one."""
    time_outs: int
    away_until: str | None
    """The seat's clock stands still until then."""
    wants_to_cancel: bool
    last_turn_seq: int
    """Events after this came after the seat's last action."""
    bot_account: bool
    """The account is someone's own program."""


class TakeBackRequest(TypedDict):
    """A player's request to take back their last turn."""

    seat: int
    """Who asks."""
    to_version: int
    """Of the position that the game would return to."""
    agreed: list[int]
    """The seats that agree so far, with the one that asks."""


class OwnTurn(TypedDict):
    """A turn that the account took."""

    game_id: str
    version: int
    actions: list[Action]
    at: str


class OwnMessage(TypedDict):
    """Something that the account said at a table."""

    game_id: str
    seq: int
    text: str
    at: str


class Notification(TypedDict):
    """Something that happened in one of the account's games or competitions. It holds no
    secret."""

    id: str
    """Unique within the account. `after` takes one."""
    type: str
    """Such as `invited`, `your_turn`, `deadline_near` or `game_finished`."""
    account_id: str
    game_id: str | None
    event_seq: int | None
    """The game's event that this tells of, if there is one."""
    ladder_id: str | None
    ladder_name: str | None
    """Also of a ladder that you have left, or that is gone."""
    tournament_id: str | None
    tournament_name: str | None
    text: str | None
    """An organiser's message or reason, or a sanction in words."""
    at: str
    read: bool


class NewPersonalToken(TypedDict):
    """A personal token that has just been made."""

    id: str
    kind: str
    """So far: app, device, personal."""
    name: str
    scopes: list[Scope] | None
    """Null for a device, which may do everything."""
    current: bool
    """Whether this request carries it."""
    created_at: str
    last_used_at: str | None
    """To within five minutes."""
    expires_at: str | None
    token: str
    """Send as `Authorization: Bearer <token>`. It is shown only once."""


class OAuthMetadata(TypedDict):
    """Where an OAuth library finds everything else (RFC 8414)."""

    issuer: str
    authorization_endpoint: str
    """The consent page, for the person's browser."""
    token_endpoint: str
    device_authorization_endpoint: str
    revocation_endpoint: str
    scopes_supported: list[str]
    grant_types_supported: list[str]
    response_types_supported: list[str]
    response_modes_supported: list[str]
    code_challenge_methods_supported: list[str]
    token_endpoint_auth_methods_supported: list[str]
    revocation_endpoint_auth_methods_supported: list[str]
    authorization_response_iss_parameter_supported: bool


class AppTokens(TypedDict):
    """What lets an app act for an account."""

    access_token: str
    """Send as `Authorization: Bearer <access_token>`."""
    token_type: str
    """`Bearer`."""
    expires_in: int
    """The seconds for which the access token works."""
    refresh_token: str
    """It works once. A second use signs the app out."""
    scope: str


class DeviceAuthorization(TypedDict):
    """A sign-in that waits for a person's consent on another device."""

    device_code: str
    """Poll with it, and show it to nobody."""
    user_code: str
    """Show it to the person, with `verification_uri`."""
    verification_uri: str
    verification_uri_complete: str
    """With the code in it, for a link or a QR code."""
    expires_in: int
    interval: int
    """The seconds to wait between polls."""


class TokensRevoked(TypedDict):
    """It is the same if the token was unknown."""


class CheckedAuthorization(TypedDict):
    """Exactly one of the two is null."""

    consent: Consent | None
    unsound: UnsoundRequest | None


class Consent(TypedDict):
    """Who asks for what."""

    app: AppIdentity
    scopes: list[Scope]
    site: str | None
    """The website that will be let in, if the app is one."""


class UnsoundRequest(TypedDict):
    """What an app's author has got wrong."""

    error: str
    """As in RFC 6749, such as `invalid_scope`."""
    error_description: str
    redirect_to: str | None
    """It tells the app. Offer it as a link, if there is one."""


class AnsweredAuthorization(TypedDict):
    """The way back to the app."""

    redirect_to: str
    """With the code, or with the error."""


class MailNotice(TypedDict):
    """What becomes of mail that was asked for."""

    delivery: MailDelivery
    detail: str
    """What to tell the person."""


class SecondFactorSetup(TypedDict):
    """What an authenticator app must be given."""

    secret: str
    """In base 32, for typing in."""
    uri: str
    """The same, as an `otpauth:` link."""
    qr_code: list[str]
    """The link, in rows with `1` for dark. It has its margin."""


class RecoveryCodes(TypedDict):
    """Each stands in for the app's code once. They are shown only now."""

    recovery_codes: list[str]


class InvitationLink(TypedDict):
    """An invitation link, as those who run what it leads to see it."""

    id: str
    code: str
    """A secret, with which anyone can use the link."""
    url: str
    """Its page in the browser client."""
    to: PlaceKind
    to_id: str | None
    """Null for the server."""
    name: str
    """Of what it leads to."""
    made_by: str
    """A username."""
    for_children: bool
    """It puts an account in kid mode, in the group's care."""
    status: LinkStatus
    admits_newcomers: bool
    """On a closed server, only an admin's link does."""
    uses: int
    max_uses: int
    created_at: str
    expires_at: str


class InvitationPreview(TypedDict):
    """Where an invitation link leads."""

    to: PlaceKind
    to_id: str | None
    """Null for the server."""
    name: str
    invited_by: str
    """A username."""
    for_children: bool
    """It puts an account in kid mode, in the group's care."""
    admits_newcomers: bool
    """Whether someone with no account can sign up by it."""
    expires_at: str
    joined: bool
    """The caller is in already, and accepting would change nothing."""
    wards: list[Ward]
    """Those whom the caller could enrol, and who are not in."""


class Ward(TypedDict):
    """An account in the care of a group that the caller leads."""

    account_id: str
    username: str


class SignInPage(TypedDict):
    """The browser client's page for signing in."""

    url: str


class GroupMember(TypedDict):
    """Someone who is in a group or, to its leaders, is invited to it."""

    account_id: str
    username: str
    role: str
    """So far: in_care, invited, leader, member."""
    care: Care | None
    """Only to leaders, of an account in this group's care."""


class Care(TypedDict):
    """How a group looks after an account."""

    kid: bool
    full: bool
    """Leaders may also rename, reset, export and delete it."""
    other_groups: list[NamedGroup]


class NamedGroup(TypedDict):
    """A group, by name."""

    id: str
    name: str


class SignInCard(TypedDict):
    """What someone needs to sign in to an account that was made for them."""

    account_id: str
    username: str
    password: str | None
    """Null in the reply to a repeated request."""


class GroupEntry(TypedDict):
    """What became of a group's members, other than the caller."""

    entered: int
    """With those who were in already."""
    invited: int
    left_out: list[LeftOut]


class LeftOut(TypedDict):
    """A member who could be neither entered nor invited."""

    username: str
    detail: str
    """Why, for people."""


class ImportView(TypedDict):
    """An import of members."""

    id: str
    to: PlaceKind
    to_id: str | None
    name: str
    """Of what it imports into."""
    maker_id: str
    """Only they can change and start it."""
    kid_mode: bool
    heading_row: int | None
    """It and the rows above it are not imported."""
    status: ImportStatus
    counts: ImportCounts
    created_at: str
    expires_at: str
    """It is deleted then, with its cards' passwords."""


class ImportCounts(TypedDict):
    """How many rows do what. Once it is done, how many did."""

    rows: int
    create: int
    """With those that are renamed."""
    rename: int
    by_mail: int
    """Of the new accounts. The others get cards."""
    invite: int
    member: int
    skip: int
    problem: int
    done: int
    """Of `create` and `invite`, so far."""


class ImportRow(TypedDict):
    """One row of a member list."""

    number: int
    """As a spreadsheet shows it."""
    name: str
    email: str | None
    wish: Wish
    plan: RowPlan | None
    """Null until it has been checked."""
    username: str | None
    """Of the account that is made or invited."""
    by_mail: bool
    """A new account gets a mail, and not a card."""
    code: str | None
    """The cause of a `problem` or a `rename`."""
    detail: str | None
    """The same, for people."""
    is_done: bool


class FoundPlayer(TypedDict):
    """A player whose name fits a search."""

    account_id: str
    username: str
    bot_account: bool
    """The account is someone's own program."""


class Profile(TypedDict):
    """A player."""

    account_id: str
    username: str
    bot_account: bool
    """The account is someone's own program."""
    away_until: str | None
    """Null when not on vacation."""
    created_at: str
    records: list[TitleRecord]
    ratings: list[LadderRating]
    """The 100 with the most games."""
    tournament_wins: list[TournamentWin]
    """The latest 100."""
    recent_games: list[RecentGame]
    """The newest 20 that have finished."""


class TitleRecord(TypedDict):
    """Finished games of one title, but for those with a chosen seed or an annulled result."""

    title: str
    games: int
    wins: int
    """First place, unless everyone shared it."""
    resigned: int
    forfeited: int


class LadderRating(TypedDict):
    """A rating in one ladder."""

    ladder_id: str
    ladder_name: str
    title: str
    status: MemberStatus
    rating: int
    provisional: bool
    games: int


class TournamentWin(TypedDict):
    """A tournament, or a league's season, that the player has won."""

    tournament_id: str
    tournament_name: str
    title: str
    season: int | None
    """Null unless it is a league."""
    players: int
    at: str


class RecentGame(TypedDict):
    """How the player came out in one game."""

    game_id: str
    title: str
    ladder_id: str | None
    tournament_id: str | None
    seats: int
    rank: int
    status: SeatStatus
    created_at: str


class SetPhrase(TypedDict):
    """Something that can be said at any table with chat."""

    key: str
    text: str


class ReportReceipt(TypedDict):
    """A report has been taken. The caller's inbox will say when it is dealt with."""

    id: str
    """A repeat joins the open report, and has its id."""
    expires_at: str
    """When it is deleted, with its evidence."""
    reaches_staff: bool
    """False if only the host can read it. Then also write."""
    contact: str
    """Whom to write to, in the host's words. It may be empty."""


class Conduct(TypedDict):
    """What the moderators have done to the caller's account."""

    sanctions: list[Sanction]
    """The latest 100, newest first."""
    contact: str
    """Whom to write to, in the host's words. It may be empty."""


class TitleView(TypedDict):
    """A title, with enough to build a new-game form."""

    key: str
    name: str
    description: str
    min_players: int
    max_players: int
    maps: list[MapSummary]
    bot_levels: list[str]
    presets: dict[str, Options]
    """By name. The default is `standard`."""
    options: list[OptionField]
    ladder_presets: dict[str, Options]
    """The presets, as a new ladder has them."""


class MapSummary(TypedDict):
    """A map that new games can use."""

    key: str
    name: str
    max_players: int
    url: str
    """Its current edition."""
    city_names: dict[str, str]
    """In the reader's language, by the map's own name, where the two differ."""


class OptionField(TypedDict):
    """One control of a new-game form."""

    key: str
    label: str
    description: str
    type: str
    """So far: boolean, choice, integer."""
    nullable: NotRequired[bool]
    minimum: NotRequired[int | None]
    maximum: NotRequired[int | None]
    choices: NotRequired[list[str | int] | None]
    choice_labels: NotRequired[dict[str, str]]
    """A player's words for the choices that need them."""


class GameViewPage(TypedDict):
    """Part of a list of games."""

    items: list[GameView]
    next: str | None
    """Send as `after` for the next page. Null on the last."""
    next_since: str | None
    """On the first page of a list with `since`. Send it next time, to miss no change."""


class Plan(TypedDict):
    """The caller's plan in a game."""

    status: str
    """`none` once it is carried out. So far: active, none, stopped."""
    steps: list[PlanStep]
    """What is left to do."""
    rule: NotRequired[str | None]
    """Why it stopped, such as `route_taken`."""
    detail: NotRequired[str | None]
    index: NotRequired[int | None]
    """Of the step that it stopped for."""


class ChatMessage(TypedDict):
    """Something said at the table. Show it as text, never as markup."""

    id: str
    """Unique within the game. `after` takes one."""
    seat: int
    account_id: str
    username: str
    text: str
    phrase: str | None
    """The key, if `text` is one of /v1/phrases."""
    at: str


class StreamTicket(TypedDict):
    """Opens the caller's streams, and nothing else."""

    ticket: str
    """Send as the `ticket` parameter of a stream."""
    expires_at: str
    """A stream that is open by then stays open."""


class Overview(TypedDict):
    """Where the caller stands."""

    games: list[GameSummary]
    """The nearest deadline first. One that is not here is over for you."""
    last_notification_id: str
    unread_notifications: int


class GameSummary(TypedDict):
    """One of the caller's open or running games."""

    id: str
    title: str
    status: GameStatus
    last_event_seq: int
    """If your copy's is lower, the game has changed."""
    your_status: SeatStatus
    your_turn: bool
    your_deadline: str | None
    you: int
    """The caller's seat."""
    opponents: list[Opponent]
    """Every other seat, in order."""
    waiting_on: list[int]
    """Empty while the server works."""


class Opponent(TypedDict):
    """Another seat at one of the caller's tables."""

    seat: int
    account_id: str | None
    username: str | None
    """Null for an open seat, and for a casual game's bot."""
    status: SeatStatus
    bot_level: str | None
    """If the seat has been a bot's from the start."""


class Position(TypedDict):
    """A game as it stood at one version."""

    game_id: str
    version: int
    """1 is the first deal, and each turn adds 1."""
    you: int | None
    waiting_on: list[int]
    state: View
    """As the caller could see it then."""
    secrets: Secrets | None
    """What was hidden then. Null until the game is over."""
    result: Result | None
    """Null before the last version."""
    annulled_reason: str | None
    """If the game's result has been annulled."""


class Hint(TypedDict):
    """What `expert` would do, seeing only what the caller sees."""

    id: str
    url: str
    """Fetch it until `status` is no longer `pending`."""
    game_id: str
    version: int
    """Of the game that it is for. Send it with the `actions`."""
    status: CoachStatus
    actions: list[Action] | None
    """The rest of the turn, once it is `ready`."""
    win_chance: float | None
    """After those. Null if there was no real choice."""
    win_chance_margin: float | None
    """Half of that chance's 95% interval."""
    reason: CoachReason | None
    """What speaks for those actions."""


class CoachReason(TypedDict):
    """Something that is true of a turn, going only by what its player could see."""

    code: ReasonCode
    parameters: ReasonParameters
    text: str
    """In the reader's language."""


class ReasonParameters(TypedDict):
    """For an app that words a reason itself. Each code has its own few. Places are ids."""

    city: NotRequired[str]
    other_city: NotRequired[str]
    ticket: NotRequired[str]
    route: NotRequired[str]
    from_city: NotRequired[str]
    """One end of the ticket or the route."""
    to_city: NotRequired[str]
    seat: NotRequired[int]
    """A rival's."""
    count: NotRequired[int]
    before: NotRequired[int]
    after: NotRequired[int]
    saving: NotRequired[int]
    missing: NotRequired[int]
    least: NotRequired[int]
    unseen: NotRequired[int]


class Review(TypedDict):
    """Where each player gave most away."""

    url: str
    """Fetch it until `status` is no longer `pending`."""
    game_id: str
    status: CoachStatus
    progress: float
    """From 0 to 1. `players` has what is found so far."""
    players: list[PlayerReview]


class PlayerReview(TypedDict):
    """One seat's play."""

    seat: int
    turns: int
    """With a real choice. One sent in parts counts for each."""
    costliest: list[CostlyTurn]
    """At most 5, the worst first."""
    chances: list[ChancePoint]
    """In order. An older release's review has none."""


class CostlyTurn(TypedDict):
    """A turn that `expert`, seeing only what the player saw, would have taken otherwise."""

    version: int
    """Of the position before it, as in /versions/{version}."""
    by: Actor
    played: list[Action]
    better: list[Action]
    win_chance: float
    """After the better turn."""
    cost: float
    """How much less it was after the played one."""
    cost_margin: float
    """Half of the cost's 95% interval."""
    trust: str
    """How surely the better turn is better. So far: high, low, medium."""
    reason: CoachReason | None
    """What speaks for the better turn."""
    drawback: CoachReason | None
    """What speaks against the played one, if it is plain."""


class ChancePoint(TypedDict):
    """A seat's chance of winning at one of its turns, going by what it could see."""

    version: int
    """Of the position before the turn."""
    win_chance: float
    """After the turn that was played."""


class Exercise(TypedDict):
    """A position in which to try a turn. Its fields mean what a game's do."""

    title: str
    map_url: str
    options: Options
    seat_count: int
    you: int
    state: View
    legal_actions: list[Action]
    attempts_url: str
    """POST a turn's `actions` to it."""


class Attempt(TypedDict):
    """A turn that was tried. What the coach makes of it is null until it is `ready`."""

    id: str
    url: str
    """Fetch it until `status` is no longer `pending`."""
    status: CoachStatus
    actions: list[Action]
    """As a whole turn, and perhaps in another order."""
    win_chance: float | None
    best: ComparedTurn | None
    """A puzzle's solution, or a review's better turn."""
    played: ComparedTurn | None
    """The turn that was played. Null in a puzzle."""
    reason: CoachReason | None
    """What speaks for it, unless it is worse."""
    drawback: CoachReason | None
    """What speaks against it, if it is worse."""


class ComparedTurn(TypedDict):
    """How an attempt stands to another turn in the same position."""

    attempt_is: str
    """Only `worse` is a wrong answer. So far: as_good, better, same, worse."""
    win_chance: float
    """After that other turn."""


class PuzzleView(TypedDict):
    """A position from a game between bots, in which one turn is clearly best."""

    id: str
    day: str
    """When it was the daily puzzle, in UTC, as 2030-01-31."""
    previous_id: str | None
    """The title's puzzle before this one."""
    exercise: Exercise


class PuzzleSolution(TypedDict):
    """A puzzle's best turn."""

    actions: list[Action]
    win_chance: float
    """After those."""
    lead: float
    """How much less it is after the best of the other sensible turns."""
    reason: CoachReason | None


class Standing(TypedDict):
    """A member's line in the table."""

    position: int
    account_id: str
    username: str
    rating: int
    provisional: bool
    """For the first 10 games."""
    games: int
    wins: int
    season_games: int | None
    """Null outside a season."""
    season_wins: int | None
    """Null outside a season."""
    status: MemberStatus
    away_until: str | None
    """Null when not on vacation."""
    bot_level: str | None
    """Of a house bot."""
    bot_account: bool
    """The account is someone's own program."""
    can_challenge: bool
    """Whether the caller can challenge this member now."""
    why_not: Obstacle | None
    """Null if they can."""


class Obstacle(TypedDict):
    """Why a challenge would be refused."""

    code: str
    """The refusal's own."""
    detail: str


class LadderResult(TypedDict):
    """A finished ladder game, or a cancelled one that counts against those who had left it."""

    number: int
    """Results are rated in this order."""
    game_id: str
    season: int | None
    """The one that the game began in."""
    finished_at: str
    reason: EndReason
    players: list[Placing]
    """By seat."""
    annulled: bool
    annulled_reason: str | None
    correction_reason: str | None
    """If an organiser has corrected the ranks."""


class Placing(TypedDict):
    """How one player came out."""

    account_id: str
    username: str
    status: SeatStatus
    rank: int
    score: int
    rating_before: int | None
    """Null in an annulled result, and for a player whom it does not rate."""
    rating_after: int | None


class RatingPoint(TypedDict):
    """A member's rating after one result."""

    number: int
    """The result's."""
    game_id: str
    at: str
    rank: int
    rating: int
    provisional: bool


class FinalStanding(TypedDict):
    """A member's line in a season's final table."""

    position: int | None
    """Null with too few games for a place."""
    account_id: str
    username: str
    rating: int
    provisional: bool
    games: int
    """In the ladder, up to the season's close."""
    wins: int
    """In the ladder, up to the season's close."""
    season_games: int
    season_wins: int


class NextRound(TypedDict):
    """Pairings that only the organisers can see so far."""

    revision: str
    """It changes with the tables. Send it back, to mean just these."""
    stage: int | None
    """Null in a ladder, as `round` is."""
    round: int | None
    tables: list[ProposedTable]
    byes: list[str]
    edited: bool
    starts_at: str | None
    """Null while it waits for an organiser."""


class ProposedTable(TypedDict):
    """A table that is yet to be dealt."""

    group: int
    usernames: list[str]
    """By seat. In a tournament, seat 0 moves first."""


class TournamentRound(TypedDict):
    """A round that has started."""

    stage: int
    """From 1. In a league, the season."""
    round: int
    """From 1 in each stage."""
    format: StageFormat
    tables: list[RoundTable]
    byes: list[NamedPlayer]
    """They had no opponent, and earn a winner's points."""
    bye_points: float
    started_at: str
    deadline: str | None
    finished_at: str | None


class RoundTable(TypedDict):
    """One game of a round."""

    number: int
    group: int
    game_id: str
    usernames: list[str]
    """By seat. Seat 0 moves first."""
    players: list[TablePlayer]
    """By seat."""
    unseated: list[NamedPlayer]
    """Those without whom it was dealt again."""
    finished: bool
    sealed: bool
    """Only its players can open the game, until the round ends."""
    correction_reason: str | None


class TablePlayer(TypedDict):
    """One seat at a tournament's table."""

    account_id: str
    username: str
    counts_for: str
    """The same account, or the one that has since taken its place."""
    rank: int | None
    """Null until it is counted, and if it is annulled."""
    score: int | None
    points: float | None
    """Null until it is counted."""
    absent: bool
    """They left with no move made."""


class TournamentStanding(TypedDict):
    """One player's line."""

    position: int
    """Only winners share one."""
    account_id: str
    stage: int
    """The last that they reached, to which all the figures belong."""
    group: int
    """In a league, the division, with 1 at the top."""
    group_position: int
    seed: int
    """Within the group."""
    points: float
    games: int
    wins: int
    opponents_points: float
    """The mean of their opponents' points a round."""
    head_to_head: int | None
    """Null unless it was needed."""
    margin: int
    """The sum of their scores, less their best rival's in each game."""
    decided_by: str | None
    """The last tie-break needed to place them."""
    fate: str | None
    """Null until it is settled."""
    has_won: bool
    username: str
    status: MemberStatus


class NotificationOptions(TypedDict):
    """What this server can send, and how."""

    kinds: list[ChannelKind]
    """Those that its host has set up."""
    types: dict[str, str]
    """The inbox's types, each with its heading."""
    ladder_types: list[str]
    """The types in a ladder's feed."""
    tournament_types: list[str]
    """The types in a tournament's feed."""
    vapid_public_key: str
    """The `applicationServerKey` to subscribe with."""
    mail: MailDelivery


class NewChannel(TypedDict):
    """A channel that has just been registered, or given a new secret."""

    id: str
    kind: ChannelKind
    url: str | None
    """Of a webhook, or of a Web Push subscription."""
    format: WebhookFormat | None
    """Of a webhook."""
    ladder_id: str | None
    """Whose feed is sent, in place of the inbox."""
    tournament_id: str | None
    """The same, for a tournament."""
    token_id: str | None
    """The device or personal token that it ends with."""
    types: list[str] | None
    """The types that are sent. Null for all."""
    active: bool
    """False if switched off, by its owner or for failing."""
    last_error: str | None
    """Why the latest delivery failed, if it did."""
    created_at: str
    language: Language | None
    """Of what it is sent. Null for its owner's."""
    secret: str | None
    """Signs a webhook's deliveries. It is shown only once."""
    mail: MailNotice | None
    """Of an email channel: whether its mail is sent."""


class QueuedTest(TypedDict):
    """A test that a worker is about to send."""

    message_id: str
    """Look for it among the channel's deliveries."""
    mail: MailNotice | None
    """Of an email channel: whether its mail is sent."""


class Delivery(TypedDict):
    """One try at sending one message."""

    id: str
    message_id: str
    """The same on each try: a webhook's `webhook-id`."""
    type: str
    """Of the notification, or of the first in a mail, or `test`."""
    delivered: bool
    error: str | None
    milliseconds: int
    at: str


class Server(TypedDict):
    """What a client needs to know of this server before anyone signs in."""

    name: str
    contact: str
    """Whom to write to, in the host's words. It may be empty."""
    registration: Registration
    guests: bool
    """Whether people may play without signing up."""
    private: bool
    """It shows nothing to anyone who is not signed in."""
    chat: bool
    """False switches chat off at every table."""
    bot_ladders: bool
    """False archives the public ladders for bots."""
    version: str
    """Of Trunkline."""
    features: list[Feature]
    """Those that work here now."""
    limits: ServerLimits
    registration_is_fixed: bool
    """The host has set it, and admins cannot."""
    documents: list[DocumentName]
    """Those that the host has written."""
    announcements: list[SiteAnnouncement]
    """Newest first. A private server has none for outsiders."""


class ServerLimits(TypedDict):
    """The limits that an app is likely to meet. A cap is for one account, unless it says."""

    rates: Rates | None
    """Null if the host has switched rate limits off."""
    max_games: int
    """Open or running."""
    max_open_tables: int
    max_devices: int
    max_personal_tokens: int
    max_channels: int
    max_blocks: int
    max_streams_an_account: int
    max_streams_an_address: int
    max_messages_a_minute: int
    max_messages_in_a_game: int
    max_games_in_an_export: int
    days_between_renamings: int


class Rates(TypedDict):
    """The rates that an app is likely to meet."""

    requests_as_an_account: Rate
    requests_with_tokens_from_an_address: Rate
    requests_to_a_route_as_nobody: Rate
    requests_watching_as_nobody: Rate
    new_accounts: Rate
    hints: Rate
    reviews: Rate
    attempts: Rate
    player_searches: Rate
    new_pictures: Rate
    bulk_exports: Rate


class Rate(TypedDict):
    """So many in so long."""

    most: int
    seconds: int


class SiteAnnouncement(TypedDict):
    """A notice from the host. Show it as text, never as markup."""

    id: str
    text: str
    created_at: str
    ends_at: str


class SiteDocument(TypedDict):
    """What the host has written."""

    name: DocumentName
    text: str
    """Plain text. Keep its line breaks, and never take it for markup."""
    changed_at: str


class ListedGame(TypedDict):
    """Who plays a game, and nothing of its position."""

    id: str
    title: str
    status: GameStatus
    visibility: Visibility
    usernames: list[str]
    """Of the accounts that have or had a seat."""
    competition_name: str | None
    created_at: str
    updated_at: str


class ListedCompetition(TypedDict):
    """A ladder or a tournament."""

    id: str
    kind: CompetitionKind
    name: str
    title: str
    organiser_username: str | None
    """Null for a title's public ladder."""
    member_count: int
    private: bool
    over: bool
    """It is archived, finished or cancelled."""
    created_at: str


class HealthReport(TypedDict):
    """How each part of the server is, and what to do about those that are not well."""

    findings: list[Finding]
    backups: list[BackupFile]
    """Newest first."""


class Finding(TypedDict):
    """How one part of the server is."""

    part: str
    """`workers`, `mail`, `push`, `disk`, `backups` or `address`."""
    code: str
    """Such as `not_set_up`. Expect new ones."""
    status: HealthStatus
    summary: str
    advice: str | None
    """What to do about it."""


class BackupFile(TypedDict):
    """A backup that the server has made and checked. No route gives its content."""

    name: str
    """In the host's folder of backups."""
    bytes: int
    made_at: str


class MailTrial(TypedDict):
    """A test mail, and what became of it."""

    id: str
    url: str
    """Ask here until it is no longer pending."""
    address: str
    status: TrialStatus
    error: str | None
    """What the mail server said, or why it was not reached."""


class Report(TypedDict):
    """A complaint about a player, with copies of what it is about."""

    id: str
    account_id: str
    username: str
    """Of the player reported, as it was."""
    current_username: str | None
    """Null if the account has been deleted."""
    is_staff: bool
    """The player is an admin or a moderator."""
    reporter_username: str | None
    """Never pass it on to the player."""
    reason: str
    """The reporter's words. Each repeat adds a line."""
    game_id: str | None
    messages: list[CopiedMessage]
    """By game, and oldest first."""
    sealed_messages: int
    """How many more show once their round has ended."""
    competition: CopiedCompetition | None
    earlier_sanctions: int
    """How many the player has had."""
    other_reports: int
    """How many more there are about the player, open or not."""
    outcome: ReportOutcome | None
    """Null while it is open."""
    closed_by_username: str | None
    closed_at: str | None
    created_at: str
    expires_at: str
    """When it is deleted, with its evidence."""


class CopiedMessage(TypedDict):
    """A chat message, as it stood."""

    game_id: str
    id: str
    account_id: str
    username: str
    text: str
    at: str
    reported: bool
    """The reporter pointed at this one."""


class CopiedCompetition(TypedDict):
    """A ladder's or a tournament's wording, as it stood."""

    id: str
    kind: str
    """`ladder` or `tournament`."""
    name: str
    description: str
    announcements: list[str]
    """The reported player's latest 10, oldest first."""


class ListedAccount(TypedDict):
    """An account, as staff see it."""

    id: str
    username: str
    guest: bool
    bot: bool
    kid: bool
    admin: bool
    moderator: bool
    email_verified: bool
    second_factor: bool
    suspended: bool
    muted: bool
    open_reports: int
    """Of those that the caller may read."""
    created_at: str


class SanctionOnFile(TypedDict):
    """A sanction, with what only staff are told."""

    id: str
    kind: SanctionKind
    message: str | None
    """What the person is told."""
    at: str
    until: str | None
    """When it ends by itself, or the account is deleted."""
    in_force: bool
    """For a rename, that the person may still choose a new name."""
    reason: str | None
    """From the audit log."""
    by_username: str | None
    """Null for a command on the host."""


class WordList(TypedDict):
    """The words that names and messages may not hold."""

    words: list[str]


class WordVerdict(TypedDict):
    """What the word list makes of a text."""

    word: str | None
    """The entry that refuses it, or null if it is allowed."""


class MarkedAccount(TypedDict):
    """An admin, a moderator, or a suspended account."""

    id: str
    username: str
    suspended_at: str | None
    """Null unless it is suspended."""


class ParkedJob(TypedDict):
    """A job that keeps failing."""

    key: str
    """Its kind, and then the ids of what it works on."""
    queue: str
    attempts: int
    last_error: str | None
    """Null if each of its workers died."""
    request_id: str | None
    """Of the request that led to it, to find in the logs."""
    created_at: str
    next_try_at: str


class RetriedJobs(TypedDict):
    """The jobs that workers are about to try again."""

    keys: list[str]


class AuditEntry(TypedDict):
    """One deed."""

    id: str
    admin_id: str | None
    """Null for a command on the host."""
    admin_username: str | None
    action: AdminAction
    subject: str
    """The id of an account, game, competition or report, `GAME/MESSAGE`, or a job's key."""
    subject_username: str | None
    """Of the account that it concerns, if one."""
    subject_name: str | None
    """If the subject is a ladder or a tournament."""
    reason: str | None
    at: str


class Health(TypedDict):
    """All is well."""

    status: Literal["ok"]


class PlaceMarker(TypedDict):
    """Put your start marker on a point that holds no other."""

    type: Literal["place_marker"]
    point: str


class PlaceRail(TypedDict):
    """Lay a rail on an empty edge that touches your network. Its ends go in either order."""

    type: Literal["place_rail"]
    edge: list[str]


class EndTurn(TypedDict):
    """Stop after one plain rail. People know this as 'Continue'."""

    type: Literal["end_turn"]


class CompleteForMe(TypedDict):
    """Leave the rest of a manual completion to the server."""

    type: Literal["complete_for_me"]


class ConfirmRound(TypedDict):
    """Be ready for the next round."""

    type: Literal["confirm_round"]


class DrawCards(TypedDict):
    """Take the top two train cards."""

    type: Literal["draw_cards"]


class ClaimRoute(TypedDict):
    """Discard these cards, and put trains on the route."""

    type: Literal["claim_route"]
    route: str
    cards: dict[str, int]


class DrawTickets(TypedDict):
    """Look at the top two tickets. `keep_tickets` follows, in a request of its own."""

    type: Literal["draw_tickets"]


class KeepTickets(TypedDict):
    """Keep one or both of the tickets on offer."""

    type: Literal["keep_tickets"]
    tickets: list[str]


class SwapTickets(TypedDict):
    """Put all your open tickets under the deck, and draw two."""

    type: Literal["swap_tickets"]


class Pass(TypedDict):
    """Do nothing, because nothing else is legal."""

    type: Literal["pass"]


class SeatInvitedEvent(TypedDict):
    """The seat is kept for an account."""

    seq: int
    version: int
    type: Literal["seat_invited"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: SeatInvited
    afterwards: Afterwards | None


class SeatInvited(TypedDict):
    """The seat is kept for an account."""

    account_id: str


class Afterwards(TypedDict):
    """How the table stands once an event, and those that came with it, have happened."""

    status: GameStatus
    waiting_on: list[int]
    seats: list[SeatView]
    """Only those that may have changed."""


class SeatTakenEvent(TypedDict):
    """An account sat down."""

    seq: int
    version: int
    type: Literal["seat_taken"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: SeatTaken
    afterwards: Afterwards | None


class SeatTaken(TypedDict):
    """An account sat down."""

    account_id: str


class SeatDeclinedEvent(TypedDict):
    """An account turned down its invitation, or got up before the start."""

    seq: int
    version: int
    type: Literal["seat_declined"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: SeatDeclined
    afterwards: Afterwards | None


class SeatDeclined(TypedDict):
    """An account turned down its invitation, or got up before the start."""

    account_id: str


class SeatMovedEvent(TypedDict):
    """This account now holds the seat: its guest has signed in, or it is a substitute's."""

    seq: int
    version: int
    type: Literal["seat_moved"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: SeatMoved
    afterwards: Afterwards | None


class SeatMoved(TypedDict):
    """This account now holds the seat: its guest has signed in, or it is a substitute's."""

    account_id: str


class GameStartedEvent(TypedDict):
    """The last seat is filled."""

    seq: int
    version: int
    type: Literal["game_started"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: GameStarted
    afterwards: Afterwards | None


class GameStarted(TypedDict):
    """The last seat is filled."""


class TimedOutEvent(TypedDict):
    """The seat's clock ran out."""

    seq: int
    version: int
    type: Literal["timed_out"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: TimedOut
    afterwards: Afterwards | None


class TimedOut(TypedDict):
    """The seat's clock ran out."""

    time_outs: int
    """The seat's, with this one."""


class ResignedEvent(TypedDict):
    """The player gave up, and a bot has the seat."""

    seq: int
    version: int
    type: Literal["resigned"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: Resigned
    afterwards: Afterwards | None


class Resigned(TypedDict):
    """The player gave up, and a bot has the seat."""


class ForfeitedEvent(TypedDict):
    """The player has timed out once too often, or is ruled absent. A bot has the seat."""

    seq: int
    version: int
    type: Literal["forfeited"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: Forfeited
    afterwards: Afterwards | None


class Forfeited(TypedDict):
    """The player has timed out once too often, or is ruled absent. A bot has the seat."""


class VacationChangedEvent(TypedDict):
    """The seat's player has gone away, or has come back early."""

    seq: int
    version: int
    type: Literal["vacation_changed"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: VacationChanged
    afterwards: Afterwards | None


class VacationChanged(TypedDict):
    """The seat's player has gone away, or has come back early."""

    away_until: str | None
    deadline: str | None


class CancelOfferedEvent(TypedDict):
    """The player agrees to cancel the game."""

    seq: int
    version: int
    type: Literal["cancel_offered"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: CancelOffered
    afterwards: Afterwards | None


class CancelOffered(TypedDict):
    """The player agrees to cancel the game."""


class CancelWithdrawnEvent(TypedDict):
    """The player no longer agrees to cancel the game."""

    seq: int
    version: int
    type: Literal["cancel_withdrawn"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: CancelWithdrawn
    afterwards: Afterwards | None


class CancelWithdrawn(TypedDict):
    """The player no longer agrees to cancel the game."""


class CancelLapsedEvent(TypedDict):
    """Someone has left, or played on without agreeing to cancel, so nobody's agreement
    stands."""

    seq: int
    version: int
    type: Literal["cancel_lapsed"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: CancelLapsed
    afterwards: Afterwards | None


class CancelLapsed(TypedDict):
    """Someone has left, or played on without agreeing to cancel, so nobody's agreement
    stands."""


class CancelDeclinedEvent(TypedDict):
    """The player refuses to cancel the game, so nobody's agreement stands."""

    seq: int
    version: int
    type: Literal["cancel_declined"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: CancelDeclined
    afterwards: Afterwards | None


class CancelDeclined(TypedDict):
    """The player refuses to cancel the game, so nobody's agreement stands."""


class TakeBackAskedEvent(TypedDict):
    """The player asks to take back their last turn, and so to undo all turns since."""

    seq: int
    version: int
    type: Literal["take_back_asked"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: TakeBackAsked
    afterwards: Afterwards | None


class TakeBackAsked(TypedDict):
    """The player asks to take back their last turn, and so to undo all turns since."""

    to_version: int
    """Of the position in which that turn began."""


class TakeBackAgreedEvent(TypedDict):
    """The player agrees to the take-back that is asked for."""

    seq: int
    version: int
    type: Literal["take_back_agreed"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: TakeBackAgreed
    afterwards: Afterwards | None


class TakeBackAgreed(TypedDict):
    """The player agrees to the take-back that is asked for."""


class TakeBackWithdrawnEvent(TypedDict):
    """The player no longer wants the take-back, so the request is gone."""

    seq: int
    version: int
    type: Literal["take_back_withdrawn"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: TakeBackWithdrawn
    afterwards: Afterwards | None


class TakeBackWithdrawn(TypedDict):
    """The player no longer wants the take-back, so the request is gone."""


class TakeBackDeclinedEvent(TypedDict):
    """The player refuses the take-back, so the request is gone."""

    seq: int
    version: int
    type: Literal["take_back_declined"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: TakeBackDeclined
    afterwards: Afterwards | None


class TakeBackDeclined(TypedDict):
    """The player refuses the take-back, so the request is gone."""


class TakeBackLapsedEvent(TypedDict):
    """Someone has left or played on, or the turn can no longer be taken back."""

    seq: int
    version: int
    type: Literal["take_back_lapsed"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: TakeBackLapsed
    afterwards: Afterwards | None


class TakeBackLapsed(TypedDict):
    """Someone has left or played on, or the turn can no longer be taken back."""


class TurnsTakenBackEvent(TypedDict):
    """The seat's last turn is undone, with all since. The game is as it was at `to_version`."""

    seq: int
    version: int
    type: Literal["turns_taken_back"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: TurnsTakenBack
    afterwards: Afterwards | None


class TurnsTakenBack(TypedDict):
    """The seat's last turn is undone, with all since. The game is as it was at `to_version`."""

    to_version: int
    """Turns above it, and below this event's version, are undone."""


class MessageSentEvent(TypedDict):
    """There is a new message at the table. Its id is this event's `seq`."""

    seq: int
    version: int
    type: Literal["message_sent"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: MessageSent
    afterwards: Afterwards | None


class MessageSent(TypedDict):
    """There is a new message at the table. Its id is this event's `seq`."""


class MessageRemovedEvent(TypedDict):
    """An admin has removed a message. Stop showing it."""

    seq: int
    version: int
    type: Literal["message_removed"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: MessageRemoved
    afterwards: Afterwards | None


class MessageRemoved(TypedDict):
    """An admin has removed a message. Stop showing it."""

    message_id: str


class GameFinishedEvent(TypedDict):
    """The game is over, and its seed is shown."""

    seq: int
    version: int
    type: Literal["game_finished"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: GameFinished
    afterwards: Afterwards | None


class GameFinished(TypedDict):
    """The game is over, and its seed is shown."""

    result: Result
    seed: str
    """Empty in a sealed game, until `game_unsealed`."""
    annulled_reason: NotRequired[str | None]
    """Added once the result is annulled."""


class GameCancelledEvent(TypedDict):
    """The game is over, with no result."""

    seq: int
    version: int
    type: Literal["game_cancelled"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: GameCancelled
    afterwards: Afterwards | None


class GameCancelled(TypedDict):
    """The game is over, with no result."""

    reason: str
    """So far: agreed, annulled, called_off, declined, expired, ladder_deleted, reseated,
unplayed."""
    seed: NotRequired[str | None]
    """If the game had started, and is not sealed."""


class GameAnnulledEvent(TypedDict):
    """The game's result is struck out, and counts for nothing."""

    seq: int
    version: int
    type: Literal["game_annulled"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: GameAnnulled
    afterwards: Afterwards | None


class GameAnnulled(TypedDict):
    """The game's result is struck out, and counts for nothing."""

    reason: str


class OrganiserRuledEvent(TypedDict):
    """An organiser of the game's ladder or tournament has stepped in."""

    seq: int
    version: int
    type: Literal["organiser_ruled"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: OrganiserRuled
    afterwards: Afterwards | None


class OrganiserRuled(TypedDict):
    """An organiser of the game's ladder or tournament has stepped in."""

    ruling: str
    """So far: clocks_paused, clocks_resumed, game_ended, player_forfeited,
player_substituted, result_corrected, table_reseated, time_added."""
    reason: str


class GameUnsealedEvent(TypedDict):
    """The last table of the game's duplicate round has ended, so the game is open to all."""

    seq: int
    version: int
    type: Literal["game_unsealed"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: GameUnsealed
    afterwards: Afterwards | None


class GameUnsealed(TypedDict):
    """The last table of the game's duplicate round has ended, so the game is open to all."""

    seed: str


class RematchOfferedEvent(TypedDict):
    """There is a new table for the same players."""

    seq: int
    version: int
    type: Literal["rematch_offered"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: RematchOffered
    afterwards: Afterwards | None


class RematchOffered(TypedDict):
    """There is a new table for the same players."""

    game_id: str


class GameRestoredEvent(TypedDict):
    """The server has gone back to a backup. Drop events past `last_seq`, and fetch the game."""

    seq: int
    version: int
    type: Literal["game_restored"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: GameRestored
    afterwards: Afterwards | None


class GameRestored(TypedDict):
    """The server has gone back to a backup. Drop events past `last_seq`, and fetch the game."""

    last_seq: int


class RoundStartedEvent(TypedDict):
    """The board is cleared."""

    seq: int
    version: int
    type: Literal["round_started"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: RoundStarted
    afterwards: Afterwards | None


class RoundStarted(TypedDict):
    """The board is cleared."""

    round: int
    first_seat: int


class CitiesDealtEvent(TypedDict):
    """The seat has its five secret cities."""

    seq: int
    version: int
    type: Literal["cities_dealt"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: CitiesDealt
    afterwards: Afterwards | None


class CitiesDealt(TypedDict):
    """The seat has its five secret cities."""

    cities: NotRequired[list[str]]
    """Only for the seat itself."""


class TurnBeganEvent(TypedDict):
    """The seat is called on. Its turn may take several requests."""

    seq: int
    version: int
    type: Literal["turn_began"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: TurnBegan
    afterwards: Afterwards | None


class TurnBegan(TypedDict):
    """The seat is called on. Its turn may take several requests."""

    phase: str


class MarkerPlacedEvent(TypedDict):
    """The seat put down its start marker."""

    seq: int
    version: int
    type: Literal["marker_placed"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: MarkerPlaced
    afterwards: Afterwards | None


class MarkerPlaced(TypedDict):
    """The seat put down its start marker."""

    point: str


class RailPlacedEvent(TypedDict):
    """The seat laid a rail."""

    seq: int
    version: int
    type: Literal["rail_placed"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: RailPlaced
    afterwards: Afterwards | None


class RailPlaced(TypedDict):
    """The seat laid a rail."""

    edge: list[str]
    budget: int
    """What was left of the turn's budget after this rail."""


class TurnEndedEvent(TypedDict):
    """The seat stopped after one rail."""

    seq: int
    version: int
    type: Literal["turn_ended"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: TurnEnded
    afterwards: Afterwards | None


class TurnEnded(TypedDict):
    """The seat stopped after one rail."""


class RoundEndedEvent(TypedDict):
    """Building is over, and all cities are shown."""

    seq: int
    version: int
    type: Literal["round_ended"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: RoundEnded
    afterwards: Afterwards | None


class RoundEnded(TypedDict):
    """Building is over, and all cities are shown."""

    reason: str
    """So far: cities_joined, track_supply."""
    finishers: list[int]
    cities: list[list[str]]
    """By seat."""


class CompletionRailPlacedEvent(TypedDict):
    """The seat laid one of its missing rails."""

    seq: int
    version: int
    type: Literal["completion_rail_placed"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: CompletionRailPlaced
    afterwards: Afterwards | None


class CompletionRailPlaced(TypedDict):
    """The seat laid one of its missing rails."""

    edge: list[str]


class CompletionHandedOverEvent(TypedDict):
    """The seat left the rest of its completion to the server."""

    seq: int
    version: int
    type: Literal["completion_handed_over"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: CompletionHandedOver
    afterwards: Afterwards | None


class CompletionHandedOver(TypedDict):
    """The seat left the rest of its completion to the server."""


class RoundScoredEvent(TypedDict):
    """The round's losses are subtracted."""

    seq: int
    version: int
    type: Literal["round_scored"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: RoundScored
    afterwards: Afterwards | None


class RoundScored(TypedDict):
    """The round's losses are subtracted."""

    last_round: ScoredRound
    scores: list[int]
    """By seat."""
    ending_score: int


class ScoredRound(TypedDict):
    """A round in full, so that it can be shown after the board is cleared."""

    round: int
    rails: list[Rail]
    markers: list[str]
    """By seat."""
    cities: list[list[str]]
    """By seat."""
    points_lost: list[int]
    """By seat."""
    completions: list[list[list[str]]]
    """By seat, the rails that were missing."""


class Rail(TypedDict):
    """A rail, and the seat that laid it."""

    edge: list[str]
    seat: int


class RoundConfirmedEvent(TypedDict):
    """The seat is ready for the next round."""

    seq: int
    version: int
    type: Literal["round_confirmed"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: RoundConfirmed
    afterwards: Afterwards | None


class RoundConfirmed(TypedDict):
    """The seat is ready for the next round."""


class HandDealtEvent(TypedDict):
    """The seat has its first four cards and two tickets."""

    seq: int
    version: int
    type: Literal["hand_dealt"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: HandDealt
    afterwards: Afterwards | None


class HandDealt(TypedDict):
    """The seat has its first four cards and two tickets."""

    cards: NotRequired[list[Card]]
    """Only for the seat itself."""
    tickets: NotRequired[list[str]]
    """Only for the seat itself."""


class DeckRefilledEvent(TypedDict):
    """The discards were shuffled, and became the deck."""

    seq: int
    version: int
    type: Literal["deck_refilled"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: DeckRefilled
    afterwards: Afterwards | None


class DeckRefilled(TypedDict):
    """The discards were shuffled, and became the deck."""

    count: int


class CardsDrawnEvent(TypedDict):
    """The seat drew train cards."""

    seq: int
    version: int
    type: Literal["cards_drawn"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: CardsDrawn
    afterwards: Afterwards | None


class CardsDrawn(TypedDict):
    """The seat drew train cards."""

    count: int
    cards: NotRequired[list[Card]]
    """Only for the seat itself."""


class RouteClaimedEvent(TypedDict):
    """The seat claimed a route, and discarded these cards."""

    seq: int
    version: int
    type: Literal["route_claimed"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: RouteClaimed
    afterwards: Afterwards | None


class RouteClaimed(TypedDict):
    """The seat claimed a route, and discarded these cards."""

    route: str
    cards: dict[str, int]


class TicketsOfferedEvent(TypedDict):
    """The seat is looking at tickets from the top of the deck."""

    seq: int
    version: int
    type: Literal["tickets_offered"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: TicketsOffered
    afterwards: Afterwards | None


class TicketsOffered(TypedDict):
    """The seat is looking at tickets from the top of the deck."""

    count: int
    tickets: NotRequired[list[str]]
    """Only for the seat itself."""


class TicketsKeptEvent(TypedDict):
    """The seat kept these, and put any other under the deck."""

    seq: int
    version: int
    type: Literal["tickets_kept"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: TicketsKept
    afterwards: Afterwards | None


class TicketsKept(TypedDict):
    """The seat kept these, and put any other under the deck."""

    count: int
    tickets: NotRequired[list[str]]
    """Only for the seat itself."""


class TicketsSwappedEvent(TypedDict):
    """The seat put all its open tickets under the deck, and drew these."""

    seq: int
    version: int
    type: Literal["tickets_swapped"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: TicketsSwapped
    afterwards: Afterwards | None


class TicketsSwapped(TypedDict):
    """The seat put all its open tickets under the deck, and drew these."""

    count: int
    tickets: NotRequired[list[str]]
    """Only for the seat itself."""


class TicketCompletedEvent(TypedDict):
    """The seat's routes join a ticket's cities, and the ticket is shown."""

    seq: int
    version: int
    type: Literal["ticket_completed"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: TicketCompleted
    afterwards: Afterwards | None


class TicketCompleted(TypedDict):
    """The seat's routes join a ticket's cities, and the ticket is shown."""

    ticket: str


class TicketReplacedEvent(TypedDict):
    """The seat drew a ticket in place of a completed one."""

    seq: int
    version: int
    type: Literal["ticket_replaced"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: TicketReplaced
    afterwards: Afterwards | None


class TicketReplaced(TypedDict):
    """The seat drew a ticket in place of a completed one."""

    ticket: NotRequired[str]
    """Only for the seat itself."""


class CoastBonusEarnedEvent(TypedDict):
    """The seat's routes join the two coasts."""

    seq: int
    version: int
    type: Literal["coast_bonus_earned"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: CoastBonusEarned
    afterwards: Afterwards | None


class CoastBonusEarned(TypedDict):
    """The seat's routes join the two coasts."""


class PassedEvent(TypedDict):
    """The seat could do nothing."""

    seq: int
    version: int
    type: Literal["passed"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: Passed
    afterwards: Afterwards | None


class Passed(TypedDict):
    """The seat could do nothing."""


class PlayEndedEvent(TypedDict):
    """No more turns are taken. A worker now measures the longest routes."""

    seq: int
    version: int
    type: Literal["play_ended"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: PlayEnded
    afterwards: Afterwards | None


class PlayEnded(TypedDict):
    """No more turns are taken. A worker now measures the longest routes."""

    reason: EndReason


class RoutesMeasuredEvent(TypedDict):
    """Each seat's longest continuous route."""

    seq: int
    version: int
    type: Literal["routes_measured"]
    seat: int | None
    by: Actor
    planned: bool
    """The caller's own plan made this move. Nobody else is told."""
    at: str
    data: RoutesMeasured
    afterwards: Afterwards | None


class RoutesMeasured(TypedDict):
    """Each seat's longest continuous route."""

    lengths: list[int]
    """By seat, in trains."""
    paths: list[list[str]]
    """By seat, from end to end."""


class MemberJoinedEvent(TypedDict):
    """Someone has entered."""

    seq: int
    type: Literal["member_joined"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: MemberJoined
    ladder_id: str


class MemberJoined(TypedDict):
    """Someone has entered."""


class MemberLeftEvent(TypedDict):
    """A member gets no more games."""

    seq: int
    type: Literal["member_left"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: MemberLeft
    ladder_id: str


class MemberLeft(TypedDict):
    """A member gets no more games."""

    reason: str
    """In a ladder, only `asked` or `removed`. So far: asked, no_show, not_checked_in,
removed, replaced, suspended."""


class GamePairedEvent(TypedDict):
    """A game has started. `players` are by seat, and a challenger has seat 0."""

    seq: int
    type: Literal["game_paired"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: GamePaired
    ladder_id: str


class GamePaired(TypedDict):
    """A game has started. `players` are by seat, and a challenger has seat 0."""

    by: str
    """So far: challenge, organiser, pairing."""


class ResultCountedEvent(TypedDict):
    """A game has finished, or was cancelled after someone had left. `players` are by seat."""

    seq: int
    type: Literal["result_counted"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: ResultCounted
    ladder_id: str


class ResultCounted(TypedDict):
    """A game has finished, or was cancelled after someone had left. `players` are by seat."""

    number: int
    result: Result
    annulled_reason: NotRequired[str | None]
    """Added once the result is annulled."""


class GameDroppedEvent(TypedDict):
    """A game has been cancelled, and counts for nothing."""

    seq: int
    type: Literal["game_dropped"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: GameDropped
    ladder_id: str


class GameDropped(TypedDict):
    """A game has been cancelled, and counts for nothing."""


class ResultAnnulledEvent(TypedDict):
    """The organiser or an admin has struck out a result."""

    seq: int
    type: Literal["result_annulled"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: ResultAnnulled
    ladder_id: str


class ResultAnnulled(TypedDict):
    """The organiser or an admin has struck out a result."""

    reason: str


class RulingMadeEvent(TypedDict):
    """An organiser has stepped in. `players` are those whom it concerns.  In a substitution
    they are the one who goes, and then the one who comes."""

    seq: int
    type: Literal["ruling_made"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: RulingMade
    ladder_id: str


class RulingMade(TypedDict):
    """An organiser has stepped in. `players` are those whom it concerns.  In a substitution
    they are the one who goes, and then the one who comes."""

    ruling: str
    """So far: clocks_paused, clocks_resumed, game_ended, player_forfeited,
player_substituted, result_corrected, table_reseated, time_added."""
    reason: str
    seconds: NotRequired[int | None]
    """Of `time_added`."""
    ranks: NotRequired[list[int] | None]
    """Of `result_corrected`, by seat."""


class AnnouncedEvent(TypedDict):
    """An organiser, who is the one in `players`, has written to all members."""

    seq: int
    type: Literal["announced"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: Announced
    ladder_id: str


class Announced(TypedDict):
    """An organiser, who is the one in `players`, has written to all members."""

    text: str


class SettingsChangedEvent(TypedDict):
    """An organiser or an admin has changed the settings."""

    seq: int
    type: Literal["settings_changed"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: SettingsChanged
    ladder_id: str


class SettingsChanged(TypedDict):
    """An organiser or an admin has changed the settings."""

    fields: list[str]
    """Such as `paused` or `clock`."""


class MemberPausedEvent(TypedDict):
    """A member gets no new games until they come back."""

    seq: int
    type: Literal["member_paused"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: MemberPaused
    ladder_id: str


class MemberPaused(TypedDict):
    """A member gets no new games until they come back."""

    reason: str
    """So far: asked, forfeited, suspended."""


class MemberResumedEvent(TypedDict):
    """A paused member has come back."""

    seq: int
    type: Literal["member_resumed"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: MemberResumed
    ladder_id: str


class MemberResumed(TypedDict):
    """A paused member has come back."""


class PlaceChangedEvent(TypedDict):
    """A member has moved. Those whom they passed shift by one, with no entry of their own."""

    seq: int
    type: Literal["place_changed"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: PlaceChanged
    ladder_id: str


class PlaceChanged(TypedDict):
    """A member has moved. Those whom they passed shift by one, with no entry of their own."""

    old_position: int
    new_position: int


class LadderArchivedEvent(TypedDict):
    """No more games will start."""

    seq: int
    type: Literal["ladder_archived"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: LadderArchived
    ladder_id: str


class LadderArchived(TypedDict):
    """No more games will start."""


class SeasonStartedEvent(TypedDict):
    """A season has begun."""

    seq: int
    type: Literal["season_started"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: SeasonStarted
    ladder_id: str


class SeasonStarted(TypedDict):
    """A season has begun."""

    season: int


class SeasonClosedEvent(TypedDict):
    """A season's final table is ready."""

    seq: int
    type: Literal["season_closed"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: SeasonClosed
    ladder_id: str


class SeasonClosed(TypedDict):
    """A season's final table is ready."""

    season: int


class TransAmericaMap(TypedDict):
    """A TransAmerica board."""

    title: Literal["transamerica"]
    key: str
    name: str
    max_players: int
    points: list[MapPoint]
    edges: list[MapEdge]
    cities: list[MapCity]


class MapPoint(TypedDict):
    """A point of the grid. Neighbours are 1 apart, and y points down."""

    id: str
    x: float
    y: float


class MapEdge(TypedDict):
    """A place for a rail."""

    between: list[str]
    cost: int
    """1, or 2 over a river or a mountain."""


class MapCity(TypedDict):
    """A city that can be dealt."""

    id: str
    name: str
    colour: CityColour
    point: str
    min_players: int
    """Smaller tables leave this city out."""


class FirstJourneyMap(TypedDict):
    """A First Journey board, with its tickets."""

    title: Literal["first-journey"]
    key: str
    name: str
    max_players: int
    cities: list[City]
    routes: list[Route]
    tickets: list[Ticket]


class City(TypedDict):
    """A city, and where to draw it. y points down."""

    id: str
    name: str
    x: int
    y: int
    coast: str | None


class Route(TypedDict):
    """A route that one player can claim."""

    id: str
    between: list[str]
    length: int
    colour: Card
    grey: bool
    """With `grey_routes`, it takes cards of any one colour."""
    twin: str | None
    """The other half of a double route."""


class Ticket(TypedDict):
    """Two cities to join."""

    id: str
    between: list[str]


class TransAmericaOptions(TypedDict):
    """The options of a game of TransAmerica."""

    title: Literal["transamerica"]
    map: str
    """The board to play on."""
    starting_points: int
    """Everyone's score at the start."""
    completion: str
    """Who finds the rails that are missing at the end of a round. So far: auto, manual."""
    confirm_rounds: bool
    """The next round waits until everyone has confirmed the scores."""
    max_rounds: int
    """The game ends after this round."""
    barrier: bool
    """If the lowest score after round two is 4 or more, the game ends once anyone is 3 or
more below that score."""
    track_supply: int | None
    """If it is set, a round also ends when this many rails are down."""


class FirstJourneyOptions(TypedDict):
    """The options of a game of First Journey."""

    title: Literal["first-journey"]
    map: str
    """The board to play on."""
    coast_to_coast: str
    """A bonus for joining a west city to an east city. So far: each, first, off."""
    golden_ticket: bool
    """The first to six tickets wins outright."""
    grey_routes: bool
    """Routes marked grey take cards of any one colour, not their printed one."""
    locomotives: int
    """This many of the 72 cards are wild. So far: 0, 6, 12, 18."""
    ticket_action: str
    """How a player gets more tickets. So far: draw_keep, swap."""
    tie_break: str
    """What splits equal scores. So far: longest_route, none."""


class PlannedMarker(TypedDict):
    """Put your start marker here, unless it is down already."""

    type: Literal["place_marker"]
    point: str


class PlannedRail(TypedDict):
    """Lay this rail, unless someone has."""

    type: Literal["place_rail"]
    edge: list[str]


class PlannedStop(TypedDict):
    """End the turn here, if it has half of its budget left."""

    type: Literal["end_turn"]


class PlannedRoute(TypedDict):
    """Claim this route, and draw cards until you can."""

    type: Literal["claim_route"]
    route: str


class TransAmericaSecrets(TypedDict):
    """All that is hidden in a position of TransAmerica."""

    title: Literal["transamerica"]
    cities: list[list[str]]
    """By seat."""


class FirstJourneySecrets(TypedDict):
    """All that is hidden in a position of First Journey."""

    title: Literal["first-journey"]
    hands: list[dict[str, int]]
    """By seat."""
    tickets: list[list[str]]
    """By seat."""
    offered_tickets: list[str]
    deck: list[Card]
    """From the top."""
    ticket_deck: list[str]
    """From the top."""


class TournamentMemberJoinedEvent(TypedDict):
    """Someone has entered."""

    seq: int
    type: Literal["member_joined"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: MemberJoined
    tournament_id: str


class TournamentMemberLeftEvent(TypedDict):
    """A member gets no more games."""

    seq: int
    type: Literal["member_left"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: MemberLeft
    tournament_id: str


class TournamentGamePairedEvent(TypedDict):
    """A game has started. `players` are by seat, and a challenger has seat 0."""

    seq: int
    type: Literal["game_paired"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: GamePaired
    tournament_id: str


class TournamentResultCountedEvent(TypedDict):
    """A game has finished, or was cancelled after someone had left. `players` are by seat."""

    seq: int
    type: Literal["result_counted"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: ResultCounted
    tournament_id: str


class TournamentGameDroppedEvent(TypedDict):
    """A game has been cancelled, and counts for nothing."""

    seq: int
    type: Literal["game_dropped"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: GameDropped
    tournament_id: str


class TournamentResultAnnulledEvent(TypedDict):
    """The organiser or an admin has struck out a result."""

    seq: int
    type: Literal["result_annulled"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: ResultAnnulled
    tournament_id: str


class TournamentRulingMadeEvent(TypedDict):
    """An organiser has stepped in. `players` are those whom it concerns.  In a substitution
    they are the one who goes, and then the one who comes."""

    seq: int
    type: Literal["ruling_made"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: RulingMade
    tournament_id: str


class TournamentAnnouncedEvent(TypedDict):
    """An organiser, who is the one in `players`, has written to all members."""

    seq: int
    type: Literal["announced"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: Announced
    tournament_id: str


class TournamentSettingsChangedEvent(TypedDict):
    """An organiser or an admin has changed the settings."""

    seq: int
    type: Literal["settings_changed"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: SettingsChanged
    tournament_id: str


class TournamentCheckInOpenedEvent(TypedDict):
    """Players must now say that they are here."""

    seq: int
    type: Literal["check_in_opened"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: CheckInOpened
    tournament_id: str


class CheckInOpened(TypedDict):
    """Players must now say that they are here."""


class TournamentStartedEvent(TypedDict):
    """The players are seeded."""

    seq: int
    type: Literal["tournament_started"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: Started
    tournament_id: str


class Started(TypedDict):
    """The players are seeded."""


class TournamentRoundDealtEvent(TypedDict):
    """A round's games follow. `players` are those with no opponent in it."""

    seq: int
    type: Literal["round_started"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: RoundDealt
    tournament_id: str


class RoundDealt(TypedDict):
    """A round's games follow. `players` are those with no opponent in it."""

    stage: int
    round: int


class TournamentRoundCountedEvent(TypedDict):
    """A round's last game is counted."""

    seq: int
    type: Literal["round_finished"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: RoundCounted
    tournament_id: str


class RoundCounted(TypedDict):
    """A round's last game is counted."""

    stage: int
    round: int


class TournamentStageFinishedEvent(TypedDict):
    """A stage has no more rounds. If it is a league's season, `players` are its champions."""

    seq: int
    type: Literal["stage_finished"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: StageFinished
    tournament_id: str


class StageFinished(TypedDict):
    """A stage has no more rounds. If it is a league's season, `players` are its champions."""

    stage: int
    is_a_season: bool
    """True in a league."""


class TournamentFinishedEvent(TypedDict):
    """The tournament is over. `players` are its winners."""

    seq: int
    type: Literal["tournament_finished"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: Finished
    tournament_id: str


class Finished(TypedDict):
    """The tournament is over. `players` are its winners."""


class TournamentCancelledEvent(TypedDict):
    """The tournament has been called off."""

    seq: int
    type: Literal["tournament_cancelled"]
    game_id: str | None
    players: list[NamedPlayer]
    at: str
    data: Cancelled
    tournament_id: str


class Cancelled(TypedDict):
    """The tournament has been called off."""


class TransAmericaView(TypedDict):
    """A game of TransAmerica, as the caller may see it."""

    title: Literal["transamerica"]
    phase: TransAmericaPhase
    round: int
    """From 1."""
    first_seat: int
    """Who began this round."""
    scores: list[int]
    """By seat."""
    ending_score: int
    """The game ends when anyone has this many points or fewer."""
    markers: list[str | None]
    """By seat; null until placed."""
    rails: list[Rail]
    """In the order laid."""
    completion_rails: list[Rail]
    """Laid so far in a manual completion."""
    budget: int
    """What the current turn has left; 0 outside `building`."""
    my_cities: list[str]
    """The caller's city ids; empty for a watcher."""
    cities: list[list[str]] | None
    """By seat; null until the round has ended."""
    last_round: ScoredRound | None


class FirstJourneyView(TypedDict):
    """A game of First Journey, as the caller may see it."""

    title: Literal["first-journey"]
    phase: FirstJourneyPhase
    first_seat: int
    claims: list[Claim]
    """In the order claimed."""
    trains_left: list[int]
    """By seat."""
    card_counts: list[int]
    """By seat."""
    ticket_counts: list[int]
    """By seat, its open tickets."""
    completed_tickets: list[list[str]]
    """By seat."""
    coast_bonus: list[bool]
    """By seat."""
    scores: list[int]
    """By seat."""
    deck_count: int
    discard_count: int
    ticket_deck_count: int
    offered_ticket_count: int
    """How many the mover is choosing from."""
    turns_since_a_claim: int
    """Forty for each seat is a stalemate."""
    golden_ticket: int | None
    """Who took it."""
    longest_routes: list[int] | None
    """By seat, once the game is over."""
    my_hand: dict[str, int]
    """Only the kinds of card that the caller holds."""
    my_tickets: list[str]
    my_offered_tickets: list[str]


class Claim(TypedDict):
    """A route, and its owner."""

    route: str
    seat: int


class UnknownAction(TypedDict):
    """A kind that is newer than this document."""

    type: str


class UnknownGameEvent(TypedDict):
    """A kind that is newer than this document."""

    type: str


class UnknownLadderEvent(TypedDict):
    """A kind that is newer than this document."""

    type: str


class UnknownMap(TypedDict):
    """A kind that is newer than this document."""

    title: str


class UnknownOptions(TypedDict):
    """A kind that is newer than this document."""

    title: str


class UnknownPlanStep(TypedDict):
    """A kind that is newer than this document."""

    type: str


class UnknownSecrets(TypedDict):
    """A kind that is newer than this document."""

    title: str


class UnknownTournamentEvent(TypedDict):
    """A kind that is newer than this document."""

    type: str


class UnknownView(TypedDict):
    """A kind that is newer than this document."""

    title: str


class NewAccount(TypedDict):
    """NewAccount"""

    device: NotRequired[str]
    """Its name in the list of devices. By default, the `User-Agent`."""
    remember: NotRequired[bool]
    """Also keep the token in a cookie, for `GET /v1/tokens/remembered`."""
    invitation: NotRequired[str]
    """An invitation link's `code`. The account joins what it leads to."""
    username: str
    """Up to 32 characters of any script. Case and surrounding spaces are ignored."""
    password: str
    """Any characters."""
    email: NotRequired[str | None]
    """It is sent a link to verify it."""
    bot: NotRequired[bool]
    """For a program that plays by itself. It cannot be changed."""


class NewGuest(TypedDict):
    """NewGuest"""

    invitation: NotRequired[str]
    """An invitation link's `code`. The account joins what it leads to."""
    device: NotRequired[str]
    """Its name in the list of devices. By default, the `User-Agent`."""
    remember: NotRequired[bool]
    """Also keep the token in a cookie, for `GET /v1/tokens/remembered`."""


class NewToken(TypedDict):
    """NewToken"""

    device: NotRequired[str]
    """Its name in the list of devices. By default, the `User-Agent`."""
    remember: NotRequired[bool]
    """Also keep the token in a cookie, for `GET /v1/tokens/remembered`."""
    username: str
    password: str
    """The account's password now."""
    code: NotRequired[str]
    """From the account's authenticator app, or one of its recovery codes."""
    guest_token: NotRequired[str]
    """The guest's games move to the account, and the guest is deleted."""


class AccountChanges(TypedDict):
    """AccountChanges"""

    language: NotRequired[Literal["en", "de", "fr", "es"] | None]
    """Null to go by each request's `Accept-Language`."""


class Upgrade(TypedDict):
    """Upgrade"""

    invitation: NotRequired[str]
    """An invitation link's `code`. The account joins what it leads to."""
    username: str
    """Up to 32 characters of any script. Case and surrounding spaces are ignored."""
    password: str
    """Any characters."""
    email: NotRequired[str | None]
    """It is sent a link to verify it."""


class SuspendedExport(TypedDict):
    """SuspendedExport"""

    username: str
    password: str
    """The account's password now."""
    code: NotRequired[str]
    """From the account's authenticator app, or one of its recovery codes."""


class Deletion(TypedDict):
    """Deletion"""

    password: NotRequired[str | None]
    """Needed, but for a guest."""


class PersonalTokenRequest(TypedDict):
    """PersonalTokenRequest"""

    name: str
    """To know it by."""
    scopes: list[Literal["public", "notify", "read", "play", "organise"]]
    """`public` shows only what a watcher sees. `read` shows your secrets."""
    expires_in_seconds: NotRequired[int | None]
    """By default, never."""


class NewApp(TypedDict):
    """NewApp"""

    name: str
    """What the consent page calls it."""
    redirect_uris: NotRequired[list[str]]
    """Where a browser may be sent back to. The device flow needs none."""


class AppChanges(TypedDict):
    """AppChanges"""

    redirect_uris: list[str]
    """Where a browser may be sent back to. The device flow needs none."""


class TokenForm(TypedDict):
    """TokenForm"""

    client_id: str
    grant_type: str
    """One of `grant_types_supported`."""
    code: NotRequired[str]
    code_verifier: NotRequired[str]
    redirect_uri: NotRequired[str]
    device_code: NotRequired[str]
    refresh_token: NotRequired[str]
    scope: NotRequired[str]
    """With a refresh token, to get fewer than were allowed."""


class DeviceForm(TypedDict):
    """DeviceForm"""

    client_id: str
    scope: NotRequired[str]
    """Separated by spaces. The default is `read`."""


class RevocationForm(TypedDict):
    """RevocationForm"""

    client_id: str
    token: str
    """An access token or a refresh token."""


class AuthorizationCheck(TypedDict):
    """AuthorizationCheck"""

    query: str
    """The query string with which the app opened the consent page."""


class AuthorizationAnswer(TypedDict):
    """AuthorizationAnswer"""

    query: str
    """The query string with which the app opened the consent page."""
    allow: NotRequired[bool]
    """False to decline."""


class DeviceCheck(TypedDict):
    """DeviceCheck"""

    user_code: str
    """As the app shows it. Capitals, spaces and dashes do not matter."""


class DeviceApproval(TypedDict):
    """DeviceApproval"""

    user_code: str
    """As the app shows it. Capitals, spaces and dashes do not matter."""
    allow: NotRequired[bool]
    """False to decline."""


class EmailChange(TypedDict):
    """EmailChange"""

    email: str | None
    """Null to have none."""
    password: str
    """The account's password now."""


class EmailVerification(TypedDict):
    """EmailVerification"""

    code: str
    """From the mail."""


class PasswordChange(TypedDict):
    """PasswordChange"""

    password: str
    """The account's password now."""
    new_password: str
    """Any characters."""


class ResetRequest(TypedDict):
    """ResetRequest"""

    username: NotRequired[str]
    email: NotRequired[str | None]
    """In place of `username`."""


class PasswordReset(TypedDict):
    """PasswordReset"""

    code: str
    """From the mail."""
    new_password: str
    """Any characters."""


class PasswordAndCode(TypedDict):
    """PasswordAndCode"""

    password: str
    """The account's password now."""
    code: str
    """From the account's authenticator app, or one of its recovery codes."""


class NewInvitationLink(TypedDict):
    """NewInvitationLink"""

    to: Literal["server", "ladder", "tournament", "group"]
    to_id: NotRequired[str | None]
    """Of the ladder, the tournament or the group."""
    expires_in_seconds: NotRequired[int]
    """From now."""
    max_uses: NotRequired[int]
    """How many accounts it lets in."""
    for_children: NotRequired[bool]
    """Only for a group. It puts an account in kid mode, in the group's care."""


class Acceptance(TypedDict):
    """Acceptance"""

    password: NotRequired[str | None]
    """The account's own. Needed for a link for children."""


class Enrolment(TypedDict):
    """Enrolment"""

    account_ids: list[str]


class GroupName(TypedDict):
    """GroupName"""

    name: str
    """Its members see it, and so do those who are invited."""


class NamedMember(TypedDict):
    """NamedMember"""

    username: str


class GroupMemberChanges(TypedDict):
    """GroupMemberChanges"""

    leader: NotRequired[bool]
    """Whether they lead the group."""
    kid: NotRequired[bool]
    """Of an account in the group's care."""
    username: NotRequired[str]
    """Of an account that the group made."""


class NewWard(TypedDict):
    """NewWard"""

    username: str
    kid: NotRequired[bool]
    """Whether it starts in kid mode."""


class NewGroupEntry(TypedDict):
    """NewGroupEntry"""

    to: Literal["ladder", "tournament"]
    to_id: str
    """The caller must organise it."""


class NewImport(TypedDict):
    """NewImport"""

    to: Literal["server", "ladder", "tournament", "group"]
    to_id: NotRequired[str | None]
    """Of the ladder, the tournament or the group."""
    file: NotRequired[str]
    """A CSV file's bytes, in base64."""
    text: NotRequired[str]
    """In place of `file`, for pasted rows."""
    kid_mode: NotRequired[bool]
    """For a group. New accounts start in kid mode, and all get cards."""


class ImportRowChanges(TypedDict):
    """ImportRowChanges"""

    name: NotRequired[str]
    """In place of the list's."""
    email: NotRequired[str]
    """Empty for none."""
    wish: NotRequired[Literal["create", "invite", "skip"]]


class VacationRequest(TypedDict):
    """VacationRequest"""

    seconds: NotRequired[int | None]
    """From now. By default, until the bank is empty."""
    only_if_present: NotRequired[bool]
    """Refuse with `already_away` instead of changing a vacation under way."""


class PrivacyChanges(TypedDict):
    """PrivacyChanges"""

    invitations: NotRequired[Literal["anyone", "groups", "nobody"]]
    chat: NotRequired[bool]
    """False to send and get no message at any table."""


class NewReport(TypedDict):
    """NewReport"""

    username: str
    """The player, or a competition's organiser."""
    reason: str
    """Plain text."""
    game_id: NotRequired[str]
    """The game whose chat to keep."""
    message_id: NotRequired[str]
    """A chat message's `id`."""
    quote: NotRequired[str]
    """That message's `text`, in case its author has deleted their account."""
    competition_id: NotRequired[str]
    """A ladder or a tournament whose wording to keep."""


class NewUsername(TypedDict):
    """NewUsername"""

    username: str
    """As for signing up."""


class NewSeat(TypedDict):
    """NewSeat"""

    kind: Literal["me", "bot", "open", "invite"]
    level: NotRequired[str]
    """For a `bot`. The default is `normal`."""
    username: NotRequired[str]
    """For an `invite`."""


class ClockRequest(TypedDict):
    """ClockRequest"""

    bank_seconds: int
    """What each seat starts with."""
    increment_seconds: NotRequired[int]
    """Added after each whole turn."""
    max_seconds: NotRequired[int]
    """A bank never holds more. By default, `bank_seconds`."""


class Turn(TypedDict):
    """Turn"""

    version: int
    """The game's `version`, as last seen."""
    actions: list[Action]
    """One action, or a whole turn. If any is illegal, none is applied."""


class Cancelling(TypedDict):
    """Cancelling"""

    only_if_open: NotRequired[bool]
    """If the game has started, refuse with `game_not_open`, and make no offer."""
    only_to_agree: NotRequired[bool]
    """Unless another player's offer stands, refuse with `no_offer`."""


class TakingBack(TypedDict):
    """TakingBack"""

    only_to_agree: NotRequired[bool]
    """Unless another player's request stands, refuse with `no_offer`."""
    version: NotRequired[int]
    """As last seen. It is stale if a person has moved, or taken a turn back, since."""
    seat: NotRequired[int]
    """Whose turn you mean. The call never asks for, or agrees to, another's."""


class PlanRequest(TypedDict):
    """PlanRequest"""

    steps: list[PlanStep]
    """In order. An empty list drops the plan."""


class NewMessage(TypedDict):
    """NewMessage"""

    text: NotRequired[str]
    """Plain text."""
    phrase: NotRequired[
        Literal[
            "hello",
            "good_luck",
            "have_fun",
            "nice_move",
            "well_done",
            "so_close",
            "oops",
            "thinking",
            "back_soon",
            "thank_you",
            "good_game",
            "play_again",
            "goodbye",
        ]
    ]
    """In place of `text`."""


class NewAttempt(TypedDict):
    """NewAttempt"""

    actions: list[Action]
    """A whole turn. One that could go on is taken to stop there."""


class JoinRequest(TypedDict):
    """JoinRequest"""

    max_games: NotRequired[int]
    """How many games at once a `rated` ladder gives you. At first, 1."""


class SeasonsRequest(TypedDict):
    """SeasonsRequest"""

    length_seconds: int
    """From one close to the next."""
    quiet_seconds: NotRequired[int]
    """No game starts this long before the close. By default, a sixth."""
    min_games: NotRequired[int]
    """For a place in the final table."""


class LadderChanges(TypedDict):
    """LadderChanges"""

    name: NotRequired[str]
    """Plain text."""
    description: NotRequired[str]
    """Plain text."""
    options: NotRequired[TransAmericaOptionChanges | FirstJourneyOptionChanges]
    """Only those to set. /v1/titles describes them."""
    access: NotRequired[Literal["open", "invitation"]]
    private: NotRequired[bool]
    """Only members, invitees and organisers know of it, and `access` is `invitation`. It can
be public again only while it has had no game and no member."""
    chat: NotRequired[bool]
    """False switches chat off in its games, running ones too."""
    clock: NotRequired[ClockRequest]
    allow_vacation: NotRequired[bool]
    """Whether vacation stops its games' clocks."""
    allow_take_backs: NotRequired[bool]
    """Whether players may agree to take turns back, in new games."""
    allow_bots: NotRequired[bool]
    """Whether accounts marked as bots may join. Switching it off removes them."""
    review_pairings: NotRequired[bool]
    """New pairings wait in `next-round` until an organiser starts them."""
    paused: NotRequired[bool]
    """No game starts, but for those that the organiser sets."""
    seasons: NotRequired[SeasonsRequest | None]
    """Null for none."""
    pairing_wait_seconds: NotRequired[int]
    """`rated`: how long to wait for better than a mismatch. 0 also allows a rematch at once."""
    reach: NotRequired[int]
    """`challenge`: how many active members above can be challenged."""
    max_outgoing: NotRequired[int]
    """`challenge`: games as the challenger."""
    max_incoming: NotRequired[int]
    """`challenge`: games as the defender."""
    rematch_wait_seconds: NotRequired[int]
    """`challenge`: between games of one pair."""


class NewHouseBot(TypedDict):
    """NewHouseBot"""

    level: NotRequired[str]


class NewFixture(TypedDict):
    """NewFixture"""

    usernames: list[str]
    """One member for each seat."""


class Annulment(TypedDict):
    """Annulment"""

    reason: str
    """Everyone can read it."""


class Substitution(TypedDict):
    """Substitution"""

    reason: str
    """Everyone can read it."""
    username: str
    """Who goes."""
    substitute: str
    """Who takes their place."""


class NewAnnouncement(TypedDict):
    """NewAnnouncement"""

    text: str
    """Everyone can read it."""


class NextRoundChanges(TypedDict):
    """NextRoundChanges"""

    revision: NotRequired[str]
    """Refuse with `pairings_changed` unless the pairings still have this `revision`."""
    tables: list[list[str]]
    """Every table, as its usernames by seat."""


class NextRoundStart(TypedDict):
    """NextRoundStart"""

    revision: NotRequired[str]
    """Refuse with `pairings_changed` unless the pairings still have this `revision`."""


class ClockRuling(TypedDict):
    """ClockRuling"""

    reason: str
    """Everyone can read it."""
    paused: bool
    """False lets them run again."""


class TimeRuling(TypedDict):
    """TimeRuling"""

    reason: str
    """Everyone can read it."""
    seconds: int
    """How much to add."""
    username: NotRequired[str]
    """Leave it out to give every player the time."""


class Ruling(TypedDict):
    """Ruling"""

    reason: str
    """Everyone can read it."""


class Forfeit(TypedDict):
    """Forfeit"""

    reason: str
    """Everyone can read it."""
    username: str


class Reseating(TypedDict):
    """Reseating"""

    reason: str
    """Everyone can read it."""
    usernames: list[str]
    """Who plays the new game, by seat."""


class ResultCorrection(TypedDict):
    """ResultCorrection"""

    reason: str
    """Everyone can read it."""
    ranks: dict[str, int]
    """Each player's place, by username. Equal numbers share a place."""


class StageRequest(TypedDict):
    """StageRequest"""

    format: Literal["swiss", "round_robin", "knockout"]
    table_size: NotRequired[int]
    """The most at a table."""
    points: NotRequired[list[float]]
    """For each place at a full table. By default, one for each player beaten."""
    rounds: NotRequired[int | None]
    """`swiss`: by default, enough for the field."""
    group_size: NotRequired[int | None]
    """`round_robin`: the most in a group."""
    advance: NotRequired[int | None]
    """How many go on. By default all, or a knockout's first table winners."""
    advance_per_table: NotRequired[int]
    """`knockout`: how many go on from each table."""
    duplicate: NotRequired[bool]
    """Every table of a round gets the same deals."""


class LeagueRequest(TypedDict):
    """LeagueRequest"""

    promoted: NotRequired[int]
    """How many go up from each division, and down."""
    break_seconds: NotRequired[int]
    """Between seasons."""
    seasons: NotRequired[int | None]
    """It ends after so many. By default it never does."""


class TournamentChanges(TypedDict):
    """TournamentChanges"""

    name: NotRequired[str]
    """Plain text."""
    description: NotRequired[str]
    """Plain text."""
    options: NotRequired[TransAmericaOptionChanges | FirstJourneyOptionChanges]
    """Only those to set. /v1/titles describes them."""
    access: NotRequired[Literal["open", "invitation"]]
    private: NotRequired[bool]
    """Only members, invitees and organisers know of it, and `access` is `invitation`. It can
be public again only while it has had no game and no member."""
    chat: NotRequired[bool]
    """False switches chat off in its games, running ones too."""
    clock: NotRequired[ClockRequest]
    allow_vacation: NotRequired[bool]
    """Whether vacation stops its games' clocks."""
    allow_take_backs: NotRequired[bool]
    """Whether players may agree to take turns back, in new games."""
    allow_bots: NotRequired[bool]
    """Whether accounts marked as bots may join. Switching it off removes them."""
    review_pairings: NotRequired[bool]
    """New pairings wait in `next-round` until an organiser starts them."""
    stages: NotRequired[list[StageRequest]]
    """In order. After the start, only a league's can change."""
    league: NotRequired[LeagueRequest | None]
    """Repeat the one stage, season after season."""
    tie_breaks: NotRequired[list[Literal["opponents_points", "head_to_head", "margin"]]]
    """In order. Seeds come last."""
    max_players: NotRequired[int]
    """Those who come later are on the waiting list."""
    starts_at: NotRequired[str | None]
    """Null to wait for an organiser."""
    check_in_seconds: NotRequired[int]
    """How long before the start it opens. 0 for none."""
    late_entry: NotRequired[bool]
    """Whether a first stage that is Swiss takes newcomers."""
    round_seconds: NotRequired[int | None]
    """Each round's games are adjudicated after this."""
    break_seconds: NotRequired[int]
    """Between rounds."""
    seeding_ladder_id: NotRequired[str | None]
    """Seed by this ladder's standings. Otherwise it is by lot."""


class Seeds(TypedDict):
    """Seeds"""

    usernames: list[str]
    """The top seeds, in order. The rest follow by the ladder, or by lot."""


class RoundDeadline(TypedDict):
    """RoundDeadline"""

    deadline: str | None
    """Null for none."""


class ReadMark(TypedDict):
    """ReadMark"""

    through: str
    """The `id` of the last notification read."""


class PushKeys(TypedDict):
    """PushKeys"""

    p256dh: str
    auth: str


class PushSubscription(TypedDict):
    """PushSubscription"""

    endpoint: str
    keys: PushKeys
    expirationTime: NotRequired[float | None]
    """Ignored."""


class ChannelRegistration(TypedDict):
    """ChannelRegistration"""

    types: NotRequired[list[str] | None]
    """Only these are sent. Null for all. /v1/notification-options lists them."""
    format: NotRequired[Literal["standard", "discord", "slack"]]
    """`webhook`: at first `standard`, unless `url` is Discord's or Slack's."""
    language: NotRequired[Literal["en", "de", "fr", "es"] | None]
    """Of what it is sent. Null for its owner's."""
    kind: Literal["webhook", "email", "web_push", "fcm"]
    url: NotRequired[str]
    """`webhook`: a public address."""
    ladder_id: NotRequired[str]
    """`webhook`: send the feed of this ladder, which the caller organises."""
    tournament_id: NotRequired[str]
    """`webhook`: the same, for a tournament."""
    subscription: NotRequired[PushSubscription]
    """`web_push`: the browser's `PushSubscription`, as JSON."""
    token: NotRequired[str]
    """`fcm`: the app's registration token, if it has no `fid` or is moving to one."""
    fid: NotRequired[str]
    """`fcm`: the app's Firebase installation ID."""


class ChannelChanges(TypedDict):
    """ChannelChanges"""

    types: NotRequired[list[str] | None]
    """Only these are sent. Null for all. /v1/notification-options lists them."""
    format: NotRequired[Literal["standard", "discord", "slack"]]
    """`webhook`: at first `standard`, unless `url` is Discord's or Slack's."""
    language: NotRequired[Literal["en", "de", "fr", "es"] | None]
    """Of what it is sent. Null for its owner's."""
    active: NotRequired[bool]
    """True also ends any back-off."""


class FirstAdmin(TypedDict):
    """FirstAdmin"""

    device: NotRequired[str]
    """Its name in the list of devices. By default, the `User-Agent`."""
    remember: NotRequired[bool]
    """Also keep the token in a cookie, for `GET /v1/tokens/remembered`."""
    username: str
    """Up to 32 characters of any script. Case and surrounding spaces are ignored."""
    password: str
    """Any characters."""
    email: NotRequired[str | None]
    """It is sent a link to verify it."""
    code: str
    """What follows the link's `#`."""


class SetupCode(TypedDict):
    """SetupCode"""

    code: str
    """What follows the link's `#`."""


class SiteChanges(TypedDict):
    """SiteChanges"""

    name: NotRequired[str]
    """Shown at the top of every page."""
    contact: NotRequired[str]
    """Whom to write to, such as an email address."""
    registration: NotRequired[Literal["open", "invitation", "closed"]]
    guests: NotRequired[bool]
    """Whether people may play without signing up."""
    private: NotRequired[bool]
    """Show nothing to anyone who is not signed in."""
    chat: NotRequired[bool]
    """False switches chat off at every table."""
    bot_ladders: NotRequired[bool]
    """False archives the public ladders for bots, and true opens them again."""


class DocumentText(TypedDict):
    """DocumentText"""

    text: str
    """Empty to have none."""


class NewSiteAnnouncement(TypedDict):
    """NewSiteAnnouncement"""

    text: str
    """Plain text."""
    seconds: NotRequired[int]
    """How long it shows."""


class NewMailTrial(TypedDict):
    """NewMailTrial"""

    email: str | None
    """Where to send it."""


class MessageToRemove(TypedDict):
    """MessageToRemove"""

    game_id: str
    """Its game."""
    id: str
    """A chat message's `id`."""


class ReportDecision(TypedDict):
    """ReportDecision"""

    reason: NotRequired[str]
    """For the audit log. The person is never shown it."""
    seconds: NotRequired[int]
    """A mute needs it. A suspension without it lasts until it is lifted."""
    may_choose_name: NotRequired[bool]
    """For a rename. By default the person may then choose a name, once."""
    outcome: Literal["upheld", "dismissed"]
    sanction: NotRequired[Literal["warning", "mute", "suspension", "rename", "deletion"]]
    message: NotRequired[str]
    """What the person is told. Name no reporter."""
    remove_messages: NotRequired[list[MessageToRemove]]
    clear: NotRequired[list[Literal["name", "description", "announcements"]]]
    """A name becomes a neutral one. The others are blanked."""


class NewSanction(TypedDict):
    """NewSanction"""

    reason: NotRequired[str]
    """For the audit log. The person is never shown it."""
    seconds: NotRequired[int]
    """A mute needs it. A suspension without it lasts until it is lifted."""
    may_choose_name: NotRequired[bool]
    """For a rename. By default the person may then choose a name, once."""
    sanction: Literal["warning", "mute", "suspension", "rename", "deletion"]
    message: str
    """What the person is told. Name no reporter."""


class Clearing(TypedDict):
    """Clearing"""

    reason: NotRequired[str]
    """For the audit log. The person is never shown it."""
    clear: list[Literal["name", "description", "announcements"]]
    """A name becomes a neutral one. The others are blanked."""
    message: str
    """What the person is told. Name no reporter."""


class Words(TypedDict):
    """Words"""

    words: list[str]


class Sample(TypedDict):
    """Sample"""

    text: str
    """Plain text."""


class Suspension(TypedDict):
    """Suspension"""

    reason: str
    """For the audit log."""
    message: NotRequired[str]
    """What the person is told. Name no reporter."""
    seconds: NotRequired[int]
    """Leave it out to suspend until it is lifted."""


class Reason(TypedDict):
    """Reason"""

    reason: str
    """For the audit log."""


class JobRetry(TypedDict):
    """JobRetry"""

    key: NotRequired[str | None]
    """Leave it out to retry every parked job, up to 1,000."""


class TransAmericaOptionChanges(TypedDict):
    """Any of the options of TransAmerica."""

    title: NotRequired[Literal["transamerica"]]
    map: NotRequired[str]
    """The board to play on."""
    starting_points: NotRequired[int]
    """Everyone's score at the start."""
    completion: NotRequired[Literal["auto", "manual"]]
    """Who finds the rails that are missing at the end of a round."""
    confirm_rounds: NotRequired[bool]
    """The next round waits until everyone has confirmed the scores."""
    max_rounds: NotRequired[int]
    """The game ends after this round."""
    barrier: NotRequired[bool]
    """If the lowest score after round two is 4 or more, the game ends once anyone is 3 or
more below that score."""
    track_supply: NotRequired[int | None]
    """If it is set, a round also ends when this many rails are down."""


class FirstJourneyOptionChanges(TypedDict):
    """Any of the options of Ticket to Ride: First Journey."""

    title: NotRequired[Literal["first-journey"]]
    map: NotRequired[str]
    """The board to play on."""
    coast_to_coast: NotRequired[Literal["each", "first", "off"]]
    """A bonus for joining a west city to an east city."""
    golden_ticket: NotRequired[bool]
    """The first to six tickets wins outright."""
    grey_routes: NotRequired[bool]
    """Routes marked grey take cards of any one colour, not their printed one."""
    locomotives: NotRequired[Literal[0, 6, 12, 18]]
    """This many of the 72 cards are wild."""
    ticket_action: NotRequired[Literal["draw_keep", "swap"]]
    """How a player gets more tickets."""
    tie_break: NotRequired[Literal["longest_route", "none"]]
    """What splits equal scores."""


class NewTransAmericaGame(TypedDict):
    """NewTransAmericaGame"""

    title: Literal["transamerica"]
    seats: list[NewSeat]
    """Numbered from 0 in this order. Exactly one is `me`."""
    preset: NotRequired[Literal["standard", "published"]]
    options: NotRequired[TransAmericaOptionChanges]
    """Laid over the preset. /v1/titles describes them."""
    visibility: NotRequired[Literal["public", "private"]]
    chat: NotRequired[bool]
    """False switches chat off at this table, and in its rematches."""
    seed: NotRequired[str | None]
    """Any text, to repeat a deal. The game then shows `seeded` to everyone."""
    clock: NotRequired[ClockRequest | None]
    """By default 3 days, plus 1, capped at 3."""
    expires_in_seconds: NotRequired[int]
    """How long the table waits to be filled. By default 7 days."""


class NewFirstJourneyGame(TypedDict):
    """NewFirstJourneyGame"""

    title: Literal["first-journey"]
    seats: list[NewSeat]
    """Numbered from 0 in this order. Exactly one is `me`."""
    preset: NotRequired[Literal["standard", "published"]]
    options: NotRequired[FirstJourneyOptionChanges]
    """Laid over the preset. /v1/titles describes them."""
    visibility: NotRequired[Literal["public", "private"]]
    chat: NotRequired[bool]
    """False switches chat off at this table, and in its rematches."""
    seed: NotRequired[str | None]
    """Any text, to repeat a deal. The game then shows `seeded` to everyone."""
    clock: NotRequired[ClockRequest | None]
    """By default 3 days, plus 1, capped at 3."""
    expires_in_seconds: NotRequired[int]
    """How long the table waits to be filled. By default 7 days."""


class NewTransAmericaLadder(TypedDict):
    """NewTransAmericaLadder"""

    name: str
    """Plain text."""
    description: NotRequired[str]
    """Plain text."""
    options: NotRequired[TransAmericaOptionChanges]
    """Only those to set. /v1/titles describes them."""
    access: NotRequired[Literal["open", "invitation"]]
    private: NotRequired[bool]
    """Only members, invitees and organisers know of it, and `access` is `invitation`. It can
be public again only while it has had no game and no member."""
    chat: NotRequired[bool]
    """False switches chat off in its games, running ones too."""
    clock: NotRequired[ClockRequest]
    allow_vacation: NotRequired[bool]
    """Whether vacation stops its games' clocks."""
    allow_take_backs: NotRequired[bool]
    """Whether players may agree to take turns back, in new games."""
    allow_bots: NotRequired[bool]
    """Whether accounts marked as bots may join. Switching it off removes them."""
    review_pairings: NotRequired[bool]
    """New pairings wait in `next-round` until an organiser starts them."""
    paused: NotRequired[bool]
    """No game starts, but for those that the organiser sets."""
    seasons: NotRequired[SeasonsRequest | None]
    """Null for none."""
    pairing_wait_seconds: NotRequired[int]
    """`rated`: how long to wait for better than a mismatch. 0 also allows a rematch at once."""
    reach: NotRequired[int]
    """`challenge`: how many active members above can be challenged."""
    max_outgoing: NotRequired[int]
    """`challenge`: games as the challenger."""
    max_incoming: NotRequired[int]
    """`challenge`: games as the defender."""
    rematch_wait_seconds: NotRequired[int]
    """`challenge`: between games of one pair."""
    title: Literal["transamerica"]
    format: Literal["rated", "challenge"]
    table_size: NotRequired[int]
    """Seats in each game."""
    preset: NotRequired[Literal["standard", "published"]]


class NewFirstJourneyLadder(TypedDict):
    """NewFirstJourneyLadder"""

    name: str
    """Plain text."""
    description: NotRequired[str]
    """Plain text."""
    options: NotRequired[FirstJourneyOptionChanges]
    """Only those to set. /v1/titles describes them."""
    access: NotRequired[Literal["open", "invitation"]]
    private: NotRequired[bool]
    """Only members, invitees and organisers know of it, and `access` is `invitation`. It can
be public again only while it has had no game and no member."""
    chat: NotRequired[bool]
    """False switches chat off in its games, running ones too."""
    clock: NotRequired[ClockRequest]
    allow_vacation: NotRequired[bool]
    """Whether vacation stops its games' clocks."""
    allow_take_backs: NotRequired[bool]
    """Whether players may agree to take turns back, in new games."""
    allow_bots: NotRequired[bool]
    """Whether accounts marked as bots may join. Switching it off removes them."""
    review_pairings: NotRequired[bool]
    """New pairings wait in `next-round` until an organiser starts them."""
    paused: NotRequired[bool]
    """No game starts, but for those that the organiser sets."""
    seasons: NotRequired[SeasonsRequest | None]
    """Null for none."""
    pairing_wait_seconds: NotRequired[int]
    """`rated`: how long to wait for better than a mismatch. 0 also allows a rematch at once."""
    reach: NotRequired[int]
    """`challenge`: how many active members above can be challenged."""
    max_outgoing: NotRequired[int]
    """`challenge`: games as the challenger."""
    max_incoming: NotRequired[int]
    """`challenge`: games as the defender."""
    rematch_wait_seconds: NotRequired[int]
    """`challenge`: between games of one pair."""
    title: Literal["first-journey"]
    format: Literal["rated", "challenge"]
    table_size: NotRequired[int]
    """Seats in each game."""
    preset: NotRequired[Literal["standard", "published"]]


class NewTransAmericaTournament(TypedDict):
    """NewTransAmericaTournament"""

    name: str
    """Plain text."""
    description: NotRequired[str]
    """Plain text."""
    options: NotRequired[TransAmericaOptionChanges]
    """Only those to set. /v1/titles describes them."""
    access: NotRequired[Literal["open", "invitation"]]
    private: NotRequired[bool]
    """Only members, invitees and organisers know of it, and `access` is `invitation`. It can
be public again only while it has had no game and no member."""
    chat: NotRequired[bool]
    """False switches chat off in its games, running ones too."""
    clock: NotRequired[ClockRequest]
    allow_vacation: NotRequired[bool]
    """Whether vacation stops its games' clocks."""
    allow_take_backs: NotRequired[bool]
    """Whether players may agree to take turns back, in new games."""
    allow_bots: NotRequired[bool]
    """Whether accounts marked as bots may join. Switching it off removes them."""
    review_pairings: NotRequired[bool]
    """New pairings wait in `next-round` until an organiser starts them."""
    stages: list[StageRequest]
    """In order. After the start, only a league's can change."""
    league: NotRequired[LeagueRequest | None]
    """Repeat the one stage, season after season."""
    tie_breaks: NotRequired[list[Literal["opponents_points", "head_to_head", "margin"]]]
    """In order. Seeds come last."""
    max_players: NotRequired[int]
    """Those who come later are on the waiting list."""
    starts_at: NotRequired[str | None]
    """Null to wait for an organiser."""
    check_in_seconds: NotRequired[int]
    """How long before the start it opens. 0 for none."""
    late_entry: NotRequired[bool]
    """Whether a first stage that is Swiss takes newcomers."""
    round_seconds: NotRequired[int | None]
    """Each round's games are adjudicated after this."""
    break_seconds: NotRequired[int]
    """Between rounds."""
    seeding_ladder_id: NotRequired[str | None]
    """Seed by this ladder's standings. Otherwise it is by lot."""
    title: Literal["transamerica"]
    preset: NotRequired[Literal["standard", "published"]]


class NewFirstJourneyTournament(TypedDict):
    """NewFirstJourneyTournament"""

    name: str
    """Plain text."""
    description: NotRequired[str]
    """Plain text."""
    options: NotRequired[FirstJourneyOptionChanges]
    """Only those to set. /v1/titles describes them."""
    access: NotRequired[Literal["open", "invitation"]]
    private: NotRequired[bool]
    """Only members, invitees and organisers know of it, and `access` is `invitation`. It can
be public again only while it has had no game and no member."""
    chat: NotRequired[bool]
    """False switches chat off in its games, running ones too."""
    clock: NotRequired[ClockRequest]
    allow_vacation: NotRequired[bool]
    """Whether vacation stops its games' clocks."""
    allow_take_backs: NotRequired[bool]
    """Whether players may agree to take turns back, in new games."""
    allow_bots: NotRequired[bool]
    """Whether accounts marked as bots may join. Switching it off removes them."""
    review_pairings: NotRequired[bool]
    """New pairings wait in `next-round` until an organiser starts them."""
    stages: list[StageRequest]
    """In order. After the start, only a league's can change."""
    league: NotRequired[LeagueRequest | None]
    """Repeat the one stage, season after season."""
    tie_breaks: NotRequired[list[Literal["opponents_points", "head_to_head", "margin"]]]
    """In order. Seeds come last."""
    max_players: NotRequired[int]
    """Those who come later are on the waiting list."""
    starts_at: NotRequired[str | None]
    """Null to wait for an organiser."""
    check_in_seconds: NotRequired[int]
    """How long before the start it opens. 0 for none."""
    late_entry: NotRequired[bool]
    """Whether a first stage that is Swiss takes newcomers."""
    round_seconds: NotRequired[int | None]
    """Each round's games are adjudicated after this."""
    break_seconds: NotRequired[int]
    """Between rounds."""
    seeding_ladder_id: NotRequired[str | None]
    """Seed by this ladder's standings. Otherwise it is by lot."""
    title: Literal["first-journey"]
    preset: NotRequired[Literal["standard", "published"]]


class GameEventFrame(TypedDict):
    """One server-sent event, whose `data` is a `GameEvent` in JSON."""

    id: str
    """Send as `Last-Event-ID` to resume."""
    data: str


class NotificationFrame(TypedDict):
    """One server-sent event, whose `data` is a `Notification` in JSON."""

    id: str
    """Send as `Last-Event-ID` to resume."""
    data: str


EndReason: TypeAlias = str
Language: TypeAlias = str
Inviters: TypeAlias = str
SanctionKind: TypeAlias = str
ReportOutcome: TypeAlias = str
Scope: TypeAlias = str
ChannelKind: TypeAlias = str
WebhookFormat: TypeAlias = str
LadderAccess: TypeAlias = str
LadderFormat: TypeAlias = str
Options: TypeAlias = TransAmericaOptions | FirstJourneyOptions
SeasonStatus: TypeAlias = str
MemberStatus: TypeAlias = str
HoldReason: TypeAlias = str
StageFormat: TypeAlias = str
TieBreak: TypeAlias = str
TournamentStatus: TypeAlias = str
Visibility: TypeAlias = str
GameStatus: TypeAlias = str
SeatStatus: TypeAlias = str
Action: TypeAlias = (
    PlaceMarker
    | PlaceRail
    | EndTurn
    | CompleteForMe
    | ConfirmRound
    | DrawCards
    | ClaimRoute
    | DrawTickets
    | KeepTickets
    | SwapTickets
    | Pass
)
View: TypeAlias = TransAmericaView | FirstJourneyView
IssuedTokenPage: TypeAlias = "Page[IssuedToken]"
AppPage: TypeAlias = "Page[App]"
ConnectedAppPage: TypeAlias = "Page[ConnectedApp]"
MailDelivery: TypeAlias = str
RevocationPage: TypeAlias = "Page[Revocation]"
PlaceKind: TypeAlias = str
LinkStatus: TypeAlias = str
InvitationLinkPage: TypeAlias = "Page[InvitationLink]"
GroupViewPage: TypeAlias = "Page[GroupView]"
GroupMemberPage: TypeAlias = "Page[GroupMember]"
ImportStatus: TypeAlias = str
ImportViewPage: TypeAlias = "Page[ImportView]"
ImportRowPage: TypeAlias = "Page[ImportRow]"
Wish: TypeAlias = str
RowPlan: TypeAlias = str
SignInCardPage: TypeAlias = "Page[SignInCard]"
FoundPlayerPage: TypeAlias = "Page[FoundPlayer]"
BlockPage: TypeAlias = "Page[Block]"
SetPhrasePage: TypeAlias = "Page[SetPhrase]"
TitleViewPage: TypeAlias = "Page[TitleView]"
Map: TypeAlias = TransAmericaMap | FirstJourneyMap
PlanStep: TypeAlias = PlannedMarker | PlannedRail | PlannedStop | PlannedRoute
ChatMessageFeed: TypeAlias = "Feed[ChatMessage]"
GameEventFeed: TypeAlias = "Feed[GameEvent]"
GameEvent: TypeAlias = (
    SeatInvitedEvent
    | SeatTakenEvent
    | SeatDeclinedEvent
    | SeatMovedEvent
    | GameStartedEvent
    | TimedOutEvent
    | ResignedEvent
    | ForfeitedEvent
    | VacationChangedEvent
    | CancelOfferedEvent
    | CancelWithdrawnEvent
    | CancelLapsedEvent
    | CancelDeclinedEvent
    | TakeBackAskedEvent
    | TakeBackAgreedEvent
    | TakeBackWithdrawnEvent
    | TakeBackDeclinedEvent
    | TakeBackLapsedEvent
    | TurnsTakenBackEvent
    | MessageSentEvent
    | MessageRemovedEvent
    | GameFinishedEvent
    | GameCancelledEvent
    | GameAnnulledEvent
    | OrganiserRuledEvent
    | GameUnsealedEvent
    | RematchOfferedEvent
    | GameRestoredEvent
    | RoundStartedEvent
    | CitiesDealtEvent
    | TurnBeganEvent
    | MarkerPlacedEvent
    | RailPlacedEvent
    | TurnEndedEvent
    | RoundEndedEvent
    | CompletionRailPlacedEvent
    | CompletionHandedOverEvent
    | RoundScoredEvent
    | RoundConfirmedEvent
    | HandDealtEvent
    | DeckRefilledEvent
    | CardsDrawnEvent
    | RouteClaimedEvent
    | TicketsOfferedEvent
    | TicketsKeptEvent
    | TicketsSwappedEvent
    | TicketCompletedEvent
    | TicketReplacedEvent
    | CoastBonusEarnedEvent
    | PassedEvent
    | PlayEndedEvent
    | RoutesMeasuredEvent
)
Actor: TypeAlias = str
NotificationFeed: TypeAlias = "Feed[Notification]"
Secrets: TypeAlias = TransAmericaSecrets | FirstJourneySecrets
CoachStatus: TypeAlias = str
ReasonCode: TypeAlias = str
LadderViewPage: TypeAlias = "Page[LadderView]"
StandingPage: TypeAlias = "Page[Standing]"
LadderResultPage: TypeAlias = "Page[LadderResult]"
RatingPointFeed: TypeAlias = "Feed[RatingPoint]"
LadderEventFeed: TypeAlias = "Feed[LadderEvent]"
LadderEvent: TypeAlias = (
    MemberJoinedEvent
    | MemberLeftEvent
    | GamePairedEvent
    | ResultCountedEvent
    | GameDroppedEvent
    | ResultAnnulledEvent
    | RulingMadeEvent
    | AnnouncedEvent
    | SettingsChangedEvent
    | MemberPausedEvent
    | MemberResumedEvent
    | PlaceChangedEvent
    | LadderArchivedEvent
    | SeasonStartedEvent
    | SeasonClosedEvent
)
SeasonViewPage: TypeAlias = "Page[SeasonView]"
FinalStandingPage: TypeAlias = "Page[FinalStanding]"
MembershipPage: TypeAlias = "Page[Membership]"
TournamentViewPage: TypeAlias = "Page[TournamentView]"
TournamentEntryPage: TypeAlias = "Page[TournamentEntry]"
TournamentRoundPage: TypeAlias = "Page[TournamentRound]"
TournamentStandingPage: TypeAlias = "Page[TournamentStanding]"
TournamentEventFeed: TypeAlias = "Feed[TournamentEvent]"
TournamentEvent: TypeAlias = (
    TournamentMemberJoinedEvent
    | TournamentMemberLeftEvent
    | TournamentGamePairedEvent
    | TournamentResultCountedEvent
    | TournamentGameDroppedEvent
    | TournamentResultAnnulledEvent
    | TournamentRulingMadeEvent
    | TournamentAnnouncedEvent
    | TournamentSettingsChangedEvent
    | TournamentCheckInOpenedEvent
    | TournamentStartedEvent
    | TournamentRoundDealtEvent
    | TournamentRoundCountedEvent
    | TournamentStageFinishedEvent
    | TournamentFinishedEvent
    | TournamentCancelledEvent
)
ChannelPage: TypeAlias = "Page[Channel]"
DeliveryPage: TypeAlias = "Page[Delivery]"
Registration: TypeAlias = str
Feature: TypeAlias = str
DocumentName: TypeAlias = str
ListedGamePage: TypeAlias = "Page[ListedGame]"
ListedCompetitionPage: TypeAlias = "Page[ListedCompetition]"
CompetitionKind: TypeAlias = str
HealthStatus: TypeAlias = str
TrialStatus: TypeAlias = str
ReportPage: TypeAlias = "Page[Report]"
ListedAccountPage: TypeAlias = "Page[ListedAccount]"
SanctionOnFilePage: TypeAlias = "Page[SanctionOnFile]"
MarkedAccountPage: TypeAlias = "Page[MarkedAccount]"
ParkedJobPage: TypeAlias = "Page[ParkedJob]"
AuditEntryPage: TypeAlias = "Page[AuditEntry]"
AdminAction: TypeAlias = str
Card: TypeAlias = str
CityColour: TypeAlias = str
TransAmericaPhase: TypeAlias = str
FirstJourneyPhase: TypeAlias = str
NewGame: TypeAlias = NewTransAmericaGame | NewFirstJourneyGame
NewLadder: TypeAlias = NewTransAmericaLadder | NewFirstJourneyLadder
NewTournament: TypeAlias = NewTransAmericaTournament | NewFirstJourneyTournament
