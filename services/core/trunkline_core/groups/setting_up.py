"""Making a group, renaming it, and naming its leaders."""

from trunkline_core.accounts.audit_log import AdminAction
from trunkline_core.accounts.free_text import screen_text
from trunkline_core.accounts.identity.account import Account, lock_account
from trunkline_core.base.ids import new_id
from trunkline_core.base.refusals import Conflict, NotFound
from trunkline_core.groups.group import Group, lead, require_grown_up, shelter_its_children
from trunkline_core.groups.leaving import groups_led_by, require_another_leader
from trunkline_core.groups.views import GroupView, require_member, view_group
from trunkline_core.transactions.backend import Backend
from trunkline_core.transactions.idempotency import IdempotencyKey, Outcome, earlier_resource
from trunkline_core.transactions.transaction import Transaction

_CREATE = """
INSERT INTO groups (id, name) VALUES (%(id)s, %(name)s);
INSERT INTO group_members (group_id, account_id, is_leader) VALUES (%(id)s, %(leader_id)s, true)
"""

_RENAME = "UPDATE groups SET name = %(name)s WHERE id = %(id)s"

_SET_LEADER = """
UPDATE group_members SET is_leader = %(on)s WHERE group_id = %(id)s AND account_id = %(account_id)s
"""


def create_group(
    backend: Backend, leader: Account, name: str, key: IdempotencyKey | None
) -> Outcome[GroupView]:
    with backend.transaction() as tx:
        if earlier_id := earlier_resource(tx, key, group_id := new_id()):
            return Outcome(view_group(tx, leader, earlier_id), replayed=True)
        require_grown_up(lock_account(tx, leader.id))
        if len(groups_led_by(tx, leader.id)) >= (most := backend.settings.limits.max_groups_led):
            raise Conflict("too_many_groups", most=most)
        screen_text(tx, backend.settings, leader.id, name=name)
        tx.execute(_CREATE, id=group_id, name=name, leader_id=leader.id)
        return Outcome(view_group(tx, leader, group_id))


def rename_group(backend: Backend, leader: Account, group_id: str, name: str) -> GroupView:
    with backend.transaction() as tx:
        lead(tx, leader, group_id, AdminAction.CHANGE_GROUP)
        screen_text(tx, backend.settings, leader.id, name=name)
        tx.execute(_RENAME, id=group_id, name=name)
        return view_group(tx, leader, group_id)


def set_leader(tx: Transaction, group: Group, account_id: str, on: bool) -> None:
    """The caller holds the group's lock, and has checked who asks."""
    role = require_member(tx, group.id, account_id).role
    if role == "invited":
        raise NotFound("group_member")
    if not on:
        require_another_leader(group, account_id)
        shelter_its_children(tx, group.id)
    elif role == "in_care" or lock_account(tx, account_id).kid:
        raise Conflict("cannot_lead")
    tx.execute(_SET_LEADER, id=group.id, account_id=account_id, on=on)
