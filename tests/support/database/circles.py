"""Groups, and what is stored of who may see a game."""

from tests.support.database.whole import only
from trunkline_core.base.ids import new_id

_ADD = "INSERT INTO group_members (group_id, account_id, is_leader) VALUES (%s, %s, %s)"


def make_group(server, leader, *members, name="Class 4"):
    server.sql("INSERT INTO groups (id, name) VALUES (%s, %s)", group_id := new_id(), name)
    for member in (leader, *members):
        server.sql(_ADD, group_id, member.id, member is leader)
    return group_id


def put_in_care(server, member, group_id):
    server.sql("UPDATE accounts SET guardian_group = %s WHERE id = %s", group_id, member.id)


def drop_from_groups(server, member):
    server.sql("DELETE FROM group_members WHERE account_id = %s", member.id)


def stored_visibility(server, game):
    """It is all that an older release goes by."""
    return only(server, "SELECT visibility FROM games WHERE id = %s", game["id"])
