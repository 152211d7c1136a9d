"""Who may call each route. A new route fails here until it is given a rule."""

import re

import pytest

from tests.support.apps import App
from tests.support.client import DAY, ME, OPEN, PASSWORD, ok, seat_all
from tests.support.club import Club
from tests.support.cup import Cup, swiss
from tests.support.joining import Group, Import
from trunkline_core.accounts.tokens.bearers import Scope
from trunkline_core.games.model.game import CompetitionKind

NO_TOKEN, DEVICE, MODERATOR, ADMIN = "no token", "device", "moderator", "admin"
_ANY_TOKEN = {*Scope, DEVICE}
CALLERS = {
    "anyone": {NO_TOKEN, *_ANY_TOKEN},
    "viewer": {NO_TOKEN, "public", "notify", "read", "play", DEVICE},
    "any token": _ANY_TOKEN,
    "notify": {"notify", "play", DEVICE},
    "news": {"notify", "read", "play", DEVICE},
    "public": {"public", "notify", "read", "play", DEVICE},
    "read": {"read", "play", DEVICE},
    "play": {"play", DEVICE},
    "organise": {"organise", DEVICE},
    "channels": {"notify", "play", "organise", DEVICE},
    "device": {DEVICE},
}
# An admin's device may do what any device may. The tokens and apps here are an admin's too.
CALLERS = {who: {*callers, MODERATOR, ADMIN} for who, callers in CALLERS.items()}
CALLERS |= {"moderator": {MODERATOR, ADMIN}, "admin": {ADMIN}}
# What another account gets when it names the owner's private game, ladder, token or channel.
OWN = None  # The route names nothing of anybody's, or only what is public.
HIDDEN, REFUSED = 404, 403

RULES = {
    ("anyone", OWN): """
        check_health check_readiness openapi show verify reset stop_mail undo_change_of_address
        client_page client_file service_worker metrics
        embedded_game embedded_ladder embedded_tournament
        recall_token forget_token get_server get_document sign_up_as_first_admin
        export_suspended_account
        openapi_for_phones
        get_oauth_metadata issue_app_tokens start_device_sign_in revoke_app_tokens
        create_account create_guest create_token verify_email request_password_reset reset_password
        welcome get_invitation get_invitation_qr_code get_sign_in_page get_sign_in_qr_code
        get_daily_puzzle get_puzzle get_puzzle_solution try_puzzle get_puzzle_attempt
        list_phrases list_titles get_map get_map_edition get_notification_options
        list_results list_ratings list_ladder_events list_seasons list_final_standings
        list_entries list_rounds list_tournament_standings list_tournament_events
        export_standings export_final_standings
        get_tournament_calendar export_tournament_standings export_rounds export_cross_table
    """,
    ("viewer", OWN): """
        get_profile list_games get_linked_table list_ladders get_ladder list_standings
        list_tournaments get_tournament find_players export_games
    """,
    (
        "viewer",
        HIDDEN,
    ): """
        get_game list_events stream_events get_picture get_png_picture get_position get_record
        get_review
    """,
    ("any token", OWN): "get_me get_current_token revoke_token list_channels",
    ("any token", HIDDEN): "list_deliveries",
    ("read", OWN): """
        get_vacation list_blocks create_stream_ticket get_privacy get_conduct
    """,
    ("news", OWN): "list_notifications stream_notifications get_overview",
    ("read", HIDDEN): "get_plan list_messages get_hint get_mistake get_mistake_attempt",
    ("play", OWN): """
        start_vacation end_vacation block_account unblock_account create_game join_by_link
        join_ladder pause_membership leave_ladder challenge_member mark_notifications_read
        join_tournament check_in leave_tournament
        create_report
    """,
    ("play", HIDDEN): """
        take_turn resign cancel_game withdraw_cancel set_plan join_game decline_invitation
        leave_table ask_for_rematch send_message ask_for_hint ask_for_review
        decline_cancel take_back drop_take_back try_again
    """,
    ("organise", OWN): "create_ladder create_tournament",
    ("organise", REFUSED): """
        change_ladder delete_ladder invite_member list_invitations add_house_bot remove_member
        set_game annul_result close_season export_results
        substitute_in_ladder_game change_tournament cancel_tournament start_tournament set_seeds
        move_round_deadline invite_to_tournament list_tournament_invitations add_tournament_bot
        remove_from_tournament substitute_in_tournament
        drop_ladder_co_organiser announce_to_ladder get_ladder_next_round
        change_ladder_next_round start_ladder_next_round set_ladder_game_clocks
        add_ladder_game_time end_ladder_game forfeit_ladder_game
        reseat_ladder_game correct_ladder_result
        drop_tournament_co_organiser announce_to_tournament get_tournament_next_round
        change_tournament_next_round start_tournament_next_round set_tournament_game_clocks
        add_tournament_game_time end_tournament_game forfeit_tournament_game
        reseat_tournament_game correct_tournament_result
    """,
    ("channels", OWN): "register_channel",
    ("channels", HIDDEN): """
        change_channel delete_channel rotate_channel_secret send_test_message
    """,
    ("device", OWN): """
        remember_token become_first_admin change_privacy change_me
        get_second_factor begin_second_factor switch_second_factor_on switch_second_factor_off
        renew_recovery_codes choose_username
        create_invitation_link list_invitation_links accept_invitation create_group list_groups
        create_import list_imports
        register_app list_apps list_connected_apps check_authorization answer_authorization
        check_user_code answer_user_code
        upgrade_guest export_account delete_account change_email resend_verification
        change_password list_devices create_personal_token list_personal_tokens list_revocations
    """,
    ("device", HIDDEN): """
        revoke_device revoke_personal_token change_app delete_app disconnect_app
        revoke_invitation_link get_group rename_group delete_group list_group_members join_group
        invite_to_group change_group_member remove_group_member enter_group
        create_ward reset_ward_password export_ward delete_ward
        get_import list_import_rows change_import_row start_import stop_import
        list_import_cards dismiss_import
    """,
    ("device", REFUSED): """
        enrol_wards
        hand_over_ladder hand_over_tournament name_ladder_co_organiser name_tournament_co_organiser
        list_ladder_game_messages list_tournament_game_messages
    """,
    ("moderator", REFUSED): """
        list_every_game list_every_competition
        list_reports close_report find_accounts inspect_account list_sanctions sanction_account
        unmute_account list_suspensions suspend_account reinstate_account remove_message
        clear_competition
    """,
    ("admin", REFUSED): """
        name_moderator drop_moderator get_words replace_words try_words set_kid_mode lift_kid_mode
        list_admins promote_account demote_account end_game annul_game list_parked_jobs
        retry_parked_jobs read_audit_log
        change_site write_document announce_to_everyone end_announcement
        get_health_report ask_for_backup ask_for_test_mail get_test_mail
        inspect_chat list_every_invitation_link list_every_group
    """,
}
RULE_OF = {name: rule for rule, names in RULES.items() for name in names.split()}


def routes_of(app):
    for route in app.url_map.iter_rules():
        for method in route.methods - {"HEAD", "OPTIONS"}:
            yield route.endpoint.rpartition(".")[2].strip("_"), method, route.rule


def path_of(rule, things):
    return re.sub(r"<(?:[^:>]+:)?(\w+)>", lambda found: str(things[found[1]]), rule)


def owners_things(bench):
    club = Club(bench, "ab", format="challenge", seasons={"length_seconds": DAY})
    owner = club.organiser
    game = seat_all([owner], {"kind": "bot"}, visibility="private")
    bench.settle()
    group = Group(bench, owner)
    link = group.link()
    (app := App(bench.watcher, owner)).tokens_for(owner)
    things = {
        "client_id": app.id,
        "game_id": game["id"],
        "hint_id": ok(owner.do(game, "hints"), 202)["id"],
        "group_id": group.id,
        "account_id": group.card()["account_id"],
        "link_id": link["id"],
        "invitation": link["code"],
        "import_id": Import(bench, owner, group.place, "Pupil 2").view()["id"],
        "row": 1,
        "ladder_id": club.id,
        "competition_id": club.id,
        "report_id": ok(owner.report(club["a"]), 201)["id"],
        "tournament_id": Cup(bench, [], swiss(1), organiser=owner).id,
        "username": club["a"].username,
        "channel_id": ok(owner.register("https://hooks.invalid/owner"), 201)["id"],
        "device_id": ok(bench.device_of(owner).get("/v1/tokens/current"))["id"],
        "token_id": bench.tool_of(owner, "read").token_id,
        "code": owner.create(ME, OPEN)["join_url"].rpartition("/")[2],
    }
    others = {"title": "transamerica", "map": "usa", "edition": "0", "path": "x"}
    others |= dict.fromkeys(("puzzle_id", "attempt_id"), game["id"])
    others |= {"document": "terms", "announcement_id": game["id"], "mail_id": game["id"]}
    return owner, things | others | {"version": 1, "season": 1, "message_id": 1, "section": "games"}


def sound_bodies(things):
    """So that a refusal is for who is calling, and not for what they sent."""
    member = {"username": things["username"]}
    why = {"reason": "None"}
    of_both_kinds = {
        "announce_to_{}": {"text": "Hello"},
        "change_{}_next_round": {"tables": [["a", "b"]]},
        "set_{}_game_clocks": why | {"paused": True},
        "add_{}_game_time": why | {"seconds": 1},
        "end_{}_game": why,
        "forfeit_{}_game": why | member,
        "reseat_{}_game": why | {"usernames": ["a", "b"]},
        "correct_{}_result": why | {"ranks": {}},
        "hand_over_{}": member,
    }
    return {
        **{name.format(k): body for name, body in of_both_kinds.items() for k in CompetitionKind},
        "invite_to_tournament": member,
        "change_app": {"redirect_uris": []},
        "rename_group": {"name": "Mine"},
        "invite_to_group": member,
        "create_ward": {"username": "Mine"},
        "enter_group": {"to": "ladder", "to_id": things["ladder_id"]},
        "enrol_wards": {"account_ids": [things["account_id"]]},
        "set_seeds": {"usernames": []},
        "move_round_deadline": {"deadline": None},
        "substitute_in_ladder_game": why | member | {"substitute": "b"},
        "substitute_in_tournament": why | member | {"substitute": "b"},
        "take_turn": {"version": 1, "actions": [{"type": "place_marker", "point": "3,4"}]},
        "try_again": {"actions": [{"type": "place_marker", "point": "3,4"}]},
        "set_plan": {"steps": []},
        "send_message": {"text": "Hello"},
        "invite_member": member,
        "set_game": {"usernames": ["a", "b"]},
        "annul_result": {"reason": "None"},
        "delete_account": {"password": PASSWORD},
    }


def status_of(client, method, path, body):
    with client.stream(method, path, json=body) as reply:
        return reply.status_code, reply.is_error and reply.read().decode()


@pytest.mark.slow
def test_every_route_has_a_rule_and_keeps_to_it(bench):
    routes = list(routes_of(bench.app))
    assert {name for name, *_ in routes} == RULE_OF.keys()
    owner, things = owners_things(bench)
    bodies, other = sound_bodies(things), bench.member()
    callers = {NO_TOKEN: bench.watcher(), DEVICE: owner, ADMIN: bench.member().promoted(bench)}
    callers[MODERATOR] = bench.member().made_moderator(bench)
    callers |= {scope: bench.tool_of(callers[ADMIN], scope) for scope in Scope}
    app = App(bench.watcher, owner)
    walkers = [*callers.items(), *((s, app.acting_for(callers[ADMIN], s)) for s in Scope)]
    document = ok(other.get("/openapi.json"))
    documented = {
        operation["operationId"]: operation["security"]
        for item in document["paths"].values()
        for method, operation in item.items()
        if method != "parameters"
    }

    for name, method, rule in routes:
        (who, for_another), path = RULE_OF[name], path_of(rule, things)
        for kind, client in walkers:
            # A route checks its caller, and then refuses the stray parameter, so nothing is done.
            status, said = status_of(client, method, f"{path}?stray=1", None)
            expected = None if kind in CALLERS[who] else 401 if kind == NO_TOKEN else 403
            assert (status if status in (401, 403) else None) == expected, (name, kind, said)
        if for_another:
            status, said = status_of(other, method, path, bodies.get(name))
            assert status == for_another, (name, said)
        if name in documented:
            assert callers_in(documented[name]) == CALLERS[who], name


def callers_in(security):
    if not security:
        return CALLERS["anyone"]
    ways = [CALLERS[(way["token"] or ["any token"])[0]] for way in security if "token" in way]
    return set().union(*ways, [NO_TOKEN] * ({} in security))
