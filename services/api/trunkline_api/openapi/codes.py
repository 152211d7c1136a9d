"""Every code that a refusal can have, listed from the tables that give them their words."""

from typing import Any, get_args

from trunkline_api.http.problems import OWN_CODES
from trunkline_core.base import refusals
from trunkline_core.games.play.plans import PLAN_RULES
from trunkline_engine.errors import breakable_rules
from trunkline_engine.fault_codes import FaultCode


def list_codes(schemas: dict[str, Any]) -> None:
    rules = {rule.broken().rule for rule in breakable_rules()}
    refused = refusals.codes_and_variants()
    listed = {
        ("Problem", "code"): {code for code, _ in refused} | OWN_CODES,
        ("Problem", "variant"): {variant for _, variant in refused if variant},
        ("Problem", "rule"): rules,
        ("Plan", "rule"): rules | PLAN_RULES,
        ("FieldFault", "code"): set(get_args(FaultCode)),
    }
    for (name, field), codes in listed.items():
        # Not a closed `enum`, on which a generated client would fail at a new code.
        schemas[name]["properties"][field]["x-extensible-enum"] = sorted(codes)
