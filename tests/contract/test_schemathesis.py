import os
from itertools import cycle

import hypothesis
import pytest
import requests
import schemathesis
from hypothesis.internal.conjecture import providers
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from tests.contract.document import live_document, operations
from tests.contract.fuzzed_api import served
from tests.contract.scene import Scene
from tests.support.bench import Bench
from tests.support.waiting import PATIENCE_SECONDS
from trunkline_core.settings import Settings

SEED = int(os.environ.get("CONTRACT_SEED", "1"))
CASES = int(os.environ.get("CONTRACT_CASES", "15"))

OPERATIONS = operations(live_document())
# A generated credential would only turn the reply into a 401.
CONFIG = schemathesis.Config.from_dict({"generation": {"with-security-parameters": False}})
SCHEMA = schemathesis.openapi.from_dict(live_document(), config=CONFIG)
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture(scope="module")
def api(new_database, migrated_template):
    urls = new_database(f"TEMPLATE {migrated_template}")
    bench = Bench(Settings.from_environment(urls | {"TRUNKLINE_RATE_LIMITS": "off"}))
    bench.stop_time()
    with served(bench) as url, requests.Session() as session:
        session.trust_env = False
        yield bench, {"base_url": url, "session": session, "timeout": PATIENCE_SECONDS}
    bench.close()


@pytest.fixture(autouse=True)
def _draws_from_the_seed_alone(monkeypatch):
    """Hypothesis also draws literals from loaded modules, which differ when one test runs alone."""
    monkeypatch.setattr(providers, "_get_local_constants", providers.Constants)


def generated(operation, mode):
    """Drawn before any is sent, so that the server's random ids cannot sway the draws."""
    cases = []

    @hypothesis.seed(SEED)
    @hypothesis.settings(
        max_examples=CASES,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(operation.as_strategy(mode))
    def draw(case):
        cases.append(case)

    draw()
    return cases


def cases_for(label, scene):
    """First the document's example on each real path, and then the generated cases."""
    method, path = label.split()
    operation, described = SCHEMA[path][method], OPERATIONS[label]
    places = {found["name"]: found["in"] for found in described["parameters"]}
    names = [name for name, place in places.items() if place == "path"]
    paths = scene.paths_for(names)
    content = described.get("requestBody", {}).get("content", {}).get("application/json", {})
    example = content.get("example")
    if example and described["security"]:
        example = scene.with_real_names(example)
    body = {} if example is None else {"body": example}
    complete = [values for values in paths or [{}] if len(values) == len(names)]
    plain = [operation.Case(path_parameters=values, **body) for values in complete]

    cases = generated(operation, GenerationMode.POSITIVE)
    for case in cases[1::2]:
        # Rules that no schema states, such as one `me` among the seats, refuse most bodies.
        if example and isinstance(case.body, dict):
            case.body = case.body | {k: v for k, v in example.items() if k != "title"}
    # Otherwise there is nothing to get wrong.
    if content or "query" in places.values():
        cases += generated(operation, GenerationMode.NEGATIVE)
    real_paths = cycle(paths or [{}])
    for number, case in enumerate(cases):
        if number % 5 != 4:
            case.path_parameters = case.path_parameters | next(real_paths)
    return plain, cases


@pytest.mark.parametrize("label", OPERATIONS)
def test_every_reply_is_as_documented(label, api):
    bench, connection = api
    scene = Scene(bench)

    def status_of(case, headers):
        reply = case.call(headers=headers, allow_redirects=False, **connection)
        case.validate_response(reply, checks=CHECKS)
        # `default` matches any status, but stands only for refusals.
        is_listed = str(reply.status_code) in OPERATIONS[label]["responses"]
        assert is_listed or reply.status_code >= 400, case.as_curl_command()
        if headers and reply.status_code == 401:
            scene.replace_a_signed_out_caller()
        return reply.status_code

    plain, cases = cases_for(label, scene)
    on_real_paths = {status_of(case, scene.credentials()) for case in plain}
    status_of(cases[0], {})
    for case in cases:
        status_of(case, scene.credentials())
    if "{" in label and plain:
        assert on_real_paths - {401, 404}, "Give this path real values in tests/contract/scene.py"
