"""Every route, as each kind of person, with every reply searched for what they must not learn.

A new route fails here until it has a line in `ROUTES`. A new kind of person needs a line in
`PERSONAS` and one in `Scene.callers`. A new part of a path needs a value in `persona_scene.py`.
"""

import json
import re
from itertools import islice, product

import pytest

from tests.api.test_access import path_of, routes_of, sound_bodies
from tests.support.client import PASSWORD, ok, seat_all
from tests.support.database.whole import every_row
from tests.support.mailbox import text_of
from tests.support.persona_scene import CHILD, FREE_TEXT, MEMBER, PRIVATE, STRANGER, Scene
from trunkline_core.base.ids import new_id
from trunkline_core.games.model import reasons

pytestmark = pytest.mark.slow

_OUTSIDERS = {CHILD, PRIVATE, MEMBER}

# What each must never be sent.
PERSONAS = {
    "child": {FREE_TEXT, STRANGER},
    "child's token": {FREE_TEXT, STRANGER},
    "child's app": {FREE_TEXT, STRANGER},
    "nobody": _OUTSIDERS,
    "stranger": _OUTSIDERS,
    "member of another group": _OUTSIDERS,
    "moderator": {PRIVATE, MEMBER},
    "member": set(),
    "organiser": set(),
}

WALKED = "It is called on everything in the scene."
NOT_FOR_A_CHILD = "The same, and a child is refused it."
FOR_STAFF = "The same, but a moderator may learn anything from it."
AS_NOBODY = "It never looks at who is calling, so everyone gets what `nobody` does."
LAST = "It is called last, as it ends the caller's token."

ROUTES = {
    WALKED: """
        check_health check_readiness openapi show verify reset stop_mail undo_change_of_address
        client_page client_file service_worker metrics get_server recall_token forget_token
        create_guest create_token verify_email request_password_reset reset_password
        list_titles get_map get_map_edition get_notification_options list_phrases
        get_document sign_up_as_first_admin become_first_admin
        get_conduct get_second_factor switch_second_factor_off renew_recovery_codes choose_username
        switch_second_factor_on export_suspended_account create_report
        welcome get_invitation get_invitation_qr_code get_sign_in_page get_sign_in_qr_code
        list_groups get_group list_group_members list_invitation_links list_imports
        get_me get_current_token remember_token upgrade_guest export_account resend_verification
        list_devices create_personal_token list_personal_tokens list_revocations change_password
        revoke_device revoke_personal_token get_privacy change_privacy change_me
        openapi_for_phones
        get_oauth_metadata issue_app_tokens start_device_sign_in revoke_app_tokens
        list_apps change_app delete_app list_connected_apps disconnect_app
        check_authorization answer_authorization check_user_code answer_user_code
        get_profile get_vacation start_vacation end_vacation list_blocks block_account
        unblock_account
        list_channels list_deliveries change_channel delete_channel rotate_channel_secret
        send_test_message list_notifications stream_notifications mark_notifications_read
        create_stream_ticket get_overview
        list_games get_linked_table get_game list_events stream_events get_picture get_position
        get_png_picture find_players export_standings export_final_standings
        get_record get_review get_plan list_messages get_hint
        get_mistake try_again get_mistake_attempt
        get_daily_puzzle get_puzzle get_puzzle_solution try_puzzle get_puzzle_attempt
        create_game join_by_link take_turn resign cancel_game withdraw_cancel set_plan join_game
        decline_invitation leave_table ask_for_rematch ask_for_hint ask_for_review decline_cancel
        take_back drop_take_back
        list_ladders get_ladder list_standings list_results list_ratings list_ladder_events
        list_seasons list_final_standings join_ladder pause_membership leave_ladder challenge_member
        list_tournaments get_tournament list_entries list_rounds list_tournament_standings
        list_tournament_events get_tournament_calendar export_tournament_standings export_rounds
        export_cross_table join_tournament check_in leave_tournament
    """,
    NOT_FOR_A_CHILD: """
        register_app
        create_account change_email register_channel send_message create_ladder create_tournament
        change_ladder delete_ladder invite_member list_invitations add_house_bot remove_member
        set_game annul_result close_season export_results export_games
        substitute_in_ladder_game hand_over_ladder name_ladder_co_organiser
        drop_ladder_co_organiser announce_to_ladder get_ladder_next_round change_ladder_next_round
        start_ladder_next_round set_ladder_game_clocks add_ladder_game_time end_ladder_game
        forfeit_ladder_game reseat_ladder_game correct_ladder_result
        change_tournament cancel_tournament start_tournament set_seeds move_round_deadline
        invite_to_tournament list_tournament_invitations add_tournament_bot remove_from_tournament
        substitute_in_tournament hand_over_tournament name_tournament_co_organiser
        drop_tournament_co_organiser announce_to_tournament get_tournament_next_round
        change_tournament_next_round start_tournament_next_round set_tournament_game_clocks
        add_tournament_game_time end_tournament_game forfeit_tournament_game
        reseat_tournament_game correct_tournament_result
        set_kid_mode lift_kid_mode list_admins promote_account demote_account change_site
        name_moderator drop_moderator get_words replace_words try_words begin_second_factor
        list_ladder_game_messages list_tournament_game_messages
        create_invitation_link revoke_invitation_link accept_invitation enrol_wards
        create_group rename_group delete_group join_group invite_to_group change_group_member
        remove_group_member enter_group create_ward reset_ward_password export_ward delete_ward
        create_import get_import list_import_rows change_import_row start_import stop_import
        list_import_cards dismiss_import list_every_invitation_link list_every_group
        list_every_game list_every_competition
        list_parked_jobs retry_parked_jobs write_document announce_to_everyone end_announcement
        get_health_report ask_for_backup ask_for_test_mail get_test_mail
    """,
    FOR_STAFF: """
        list_suspensions suspend_account reinstate_account inspect_chat remove_message end_game
        annul_game read_audit_log
        list_reports close_report find_accounts inspect_account list_sanctions sanction_account
        unmute_account clear_competition
    """,
    AS_NOBODY: "embedded_game embedded_ladder embedded_tournament",
    LAST: "delete_account revoke_token",
}
KIND_OF = {name: kind for kind, names in ROUTES.items() for name in names.split()}

QUERIES = {"find_players": "?q={username}", "get_png_picture": "?width=200"}

# They find a child by name, which staff may.
_SHOW_STAFF_A_CHILD = ("get_profile", "block_account", "unblock_account")


def bodies_for(scene, things):
    """Each is sound, and is one that a child must be refused if any is."""
    invite = {"kind": "invite", "username": things["username"]}
    competition = {"name": "Mine", "title": "transamerica"}
    return sound_bodies(things) | {
        "create_account": {"username": "robot", "password": PASSWORD, "bot": True},
        "change_email": {"email": "new@example.org", "password": PASSWORD},
        "register_channel": {"kind": "webhook", "url": scene.receiver.url},
        "create_game": {"title": "transamerica", "seats": [{"kind": "me"}, invite]},
        "create_ladder": competition | {"format": "rated"},
        "create_tournament": competition | {"stages": [{"format": "swiss"}]},
        "challenge_member": {"username": things["username"]},
        "create_report": {"username": things["username"], "reason": "None"},
        "create_group": {"name": "Mine"},
        "register_app": {"name": "Mine"},
        "check_authorization": {"query": scene.app.query()},
        "create_invitation_link": (group := {"to": "group", "to_id": things["group_id"]}),
        "create_import": group | {"text": "Mine"},
        "change_ladder": {"description": "Mine"},
        "change_tournament": {"description": "Mine"},
    }


def answer(client, method, path, body):
    """The status and all that came, headers too. Of a stream, what it has to tell so far."""
    with client.stream(method, path, json=body) as reply:
        is_stream = reply.headers.get("content-type", "").startswith("text/event-stream")
        if is_stream:
            chunks = reply.iter_bytes()
            text = b"".join(islice(chunks, 2)).decode()  # Its first page, or a heartbeat.
        else:
            text = reply.read().decode(errors="replace")
        # A calendar folds its long lines.
        return reply.status_code, f"{reply.headers}\n{text}".replace("\r\n ", ""), text


def markers_in(text, markers):
    return {marker for marker in markers if marker.lower() in text.lower()}


def walk(scene, persona, routes):
    """Each fault that is found, as the route and what is wrong."""
    client, is_a_child = scene.callers[persona], persona.startswith("child")
    for name, method, rule in routes:
        is_staffs_own = persona == "moderator" and KIND_OF[name] is FOR_STAFF
        asked = set()
        for things in scene.things:
            path, body = path_of(rule, things), bodies_for(scene, things).get(name)
            path += QUERIES.get(name, "").format(**things)
            if is_staffs_own or (request := (path, json.dumps(body))) in asked:
                continue
            asked.add(request)
            status, whole, _ = answer(client, method, path, body)
            if status >= 500:
                yield name, f"answers {status}"
            seen_as = "nobody" if KIND_OF[name] is AS_NOBODY else persona
            for marker in markers_in(whole, PERSONAS[seen_as]):
                yield name, f"shows {marker}"
            is_forbidden = is_a_child and KIND_OF[name] in (NOT_FOR_A_CHILD, FOR_STAFF)
            if is_forbidden and status not in (403, 404, 409):
                yield name, f"answers a child {status}"


def tells_apart(scene, persona, routes):
    """The routes whose answer shows an outsider that something hidden exists."""
    client, made_up = scene.callers[persona], {"username": "nobody at all", "code": "0" * 32}
    made_up |= dict.fromkeys(("ladder_id", "tournament_id", "game_id"), new_id())
    made_up |= dict.fromkeys(("group_id", "link_id", "import_id"), new_id())
    for name, method, rule in routes:
        is_staffs_own = KIND_OF[name] is FOR_STAFF or name in _SHOW_STAFF_A_CHILD
        names_something = made_up.keys() & re.findall(r"(\w+)>", rule)
        if not names_something or (persona == "moderator" and is_staffs_own):
            continue
        answers = set()
        for things in (scene.hidden_things, scene.hidden_things | made_up):
            body = bodies_for(scene, things).get(name)
            status, _, text = answer(client, method, path_of(rule, things), body)
            answers.add((status, *re.findall(r'"detail": ?"([^"]*)"', text)))
        if len(answers) > 1:
            yield name


@pytest.fixture
def scene(still_bench, mailbox, receiver):
    bench = still_bench(**mailbox.settings, TRUNKLINE_ALLOW_PRIVATE_WEBHOOKS="true")
    bench.set_limits(stream_heartbeat_seconds=0.05)
    return Scene(bench, mailbox, receiver)


def test_every_route_is_classified(bench):
    assert {name for name, *_ in routes_of(bench.app)} == KIND_OF.keys()


def test_no_route_tells_anyone_what_they_must_not_learn(scene):
    routes = list(routes_of(scene.bench.app))
    reads = [route for route in routes if route[1] == "GET"]
    outsiders = [persona for persona, markers in PERSONAS.items() if PRIVATE in markers]

    # The markers are really there, for those who may see them.
    for persona in ("member", "organiser"):
        for path in scene.paths_with_every_marker:
            assert markers_in(
                scene.callers[persona].get(path).text, {CHILD, FREE_TEXT, MEMBER}
            ) == {CHILD, FREE_TEXT, MEMBER}, (persona, path)
    assert PRIVATE in str(ok(scene.callers["child"].get("/v1/me/export")))

    for persona in outsiders:
        assert list(tells_apart(scene, persona, routes)) == [], persona
    for persona in PERSONAS:
        assert list(walk(scene, persona, reads)) == [], persona
    check_what_was_delivered(scene)
    # Whatever may change the scene comes as late as it can.
    children, insiders = ("child's token", "child's app", "child"), ("member", "organiser")
    for personas in (outsiders, children, insiders):
        for kind, persona in product((FOR_STAFF, NOT_FOR_A_CHILD, WALKED, LAST), personas):
            changes = [one for one in routes if one[1] != "GET" and KIND_OF[one[0]] is kind]
            assert list(walk(scene, persona, changes)) == [], persona


def test_nothing_that_a_muted_player_writes_is_kept_but_a_report(scene):
    """Every text is a marker, and then the whole database is searched for it."""
    bench, marker = scene.bench, "Zqmuted"
    mute = {"sanction": "mute", "seconds": 3600, "message": "Rude"}
    # These would end the competitions, or the caller's say in them, before the rest are tried.
    last = ("delete_", "cancel_", "hand_over_", "leave_", "revoke_", "resign", "end_", "forfeit_")
    changes = [route for route in routes_of(bench.app) if route[1] != "GET"]
    changes.sort(key=lambda route: (KIND_OF[route[0]] is LAST, route[0].startswith(last)))
    for muted in (scene.member, scene.teacher):
        ok(bench.admin().post(f"/v1/admin/accounts/{muted.username}/sanctions", json=mute), 204)
    own_table = {"game_id": seat_all([scene.member, scene.teacher])["id"], "username": "rival"}
    refused = set()
    for muted, (name, method, rule) in product((scene.member, scene.teacher), changes):
        for things in (*scene.things[:3], scene.things[0] | own_table):
            body = json.dumps(bodies_for(scene, things).get(name))
            body = json.loads(re.sub('"(Hello|None|Mine)"', f'"{marker}"', body))
            if '"code":"muted"' in answer(muted, method, path_of(rule, things), body)[2]:
                refused.add(name)
    assert {"send_message", "announce_to_ladder", "change_tournament", "create_ladder"} <= refused
    holding_it = {table for table, rows in every_row(bench).items() if marker in str(rows)}
    assert holding_it == {"reports"}


def check_what_was_delivered(scene):
    scene.bench.wait(120)
    mails = "".join(
        text_of(mail, kind) for mail in scene.mailbox.take() for kind in ("plain", "html")
    )
    assert PRIVATE in mails, "The child has had news by mail."
    assert markers_in(mails, PERSONAS["child"]) == set()
    posts = "".join(post.body.decode() for post in scene.receiver.received)
    assert "Young player" in posts, "A public ladder's feed has been sent since kid mode was set."
    assert markers_in(posts, _OUTSIDERS) == set()


@pytest.mark.drill
def test_the_walk_finds_a_guard_that_is_taken_away(scene, monkeypatch):
    reads = [route for route in routes_of(scene.bench.app) if route[1] == "GET"]
    monkeypatch.setattr("trunkline_api.http.routing.require_sight_of", lambda _: None)
    monkeypatch.setattr(reasons, "_FIELDS", {})
    found = set(walk(scene, "stranger", reads))
    assert {
        ("get_tournament_calendar", f"shows {PRIVATE}"),
        ("export_cross_table", f"shows {CHILD}"),
        ("list_standings", f"shows {MEMBER}"),
    } <= found
    assert "list_seasons" in tells_apart(scene, "stranger", reads)
    assert ("stream_events", f"shows {FREE_TEXT}") in walk(scene, "child", reads)
