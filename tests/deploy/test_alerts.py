"""The alert rules, evaluated by Prometheus over made-up histories.

conda-forge has no promtool, so each history is scraped, with its timestamps, under a `case` label.
"""

import re
import time
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread

import pytest

from tests.deploy.programs import prometheus
from tests.support.client import ok

pytestmark = pytest.mark.drill

MINUTES = 20


def steady(value):
    return [value] * MINUTES


def rising(each_minute):
    return [each_minute * minute for minute in range(MINUTES)]


def lately(value, before):
    return [*steady(before)[2:], value, value]


def requests(operation, status):
    return f'trunkline_requests_total operation="{operation}",status="{status}"'


def turns_within(seconds):
    return f'trunkline_request_seconds_bucket operation="take_turn",le="{seconds}"'


def age(queue):
    return f'trunkline_job_age_seconds queue="{queue}"'


def mails(outcome):
    return f'trunkline_deliveries_total kind="email",outcome="{outcome}"'


PARKED = 'trunkline_jobs_parked queue="ladders"'
WELL = {
    "up": steady(1),
    "trunkline_redis_up": steady(1),
    "trunkline_public_url_unreached": steady(0),
    "trunkline_alarm_lateness_seconds": steady(1),
    requests("take_turn", 200): rising(100),
    requests("take_turn", 409): rising(50),
    requests("take_turn", 503): rising(1),
    requests("check_health", 200): rising(1000),
    turns_within(0.5): rising(98),
    turns_within(1.0): rising(100),
    turns_within("+Inf"): rising(100),
    age("bots"): steady(5),
    age("analysis"): steady(300),
    PARKED: steady(0),
    "trunkline_disk_left_seconds": steady("+Inf"),
    mails("failed"): rising(5),
    mails("server_fault"): steady(3),
}
# Each has what differs from WELL, and the one alert that it should raise.
CASES = {
    "well": ({}, None),
    "down": ({"up": steady(0)}, "Down"),
    "restarting": ({"up": lately(0, before=1)}, None),
    "never scraped": ({"up": []}, "Down"),
    "two targets": ({'trunkline_redis_up pod="other"': steady(1)}, "ScrapedTwice"),
    "errors": ({requests("take_turn", 503): rising(20)}, "RequestsFailing"),
    "slow": ({turns_within(0.5): rising(90)}, "TurnsSlow"),
    "no Redis": ({"trunkline_redis_up": steady(0)}, "RedisDown"),
    "no proxy": ({"trunkline_public_url_unreached": steady(1)}, "PublicUrlUnreached"),
    "the proxy restarts": ({"trunkline_public_url_unreached": lately(1, before=0)}, None),
    "no scheduler": ({"trunkline_alarm_lateness_seconds": rising(60)}, "SchedulerLate"),
    "no bots": ({age("bots"): rising(60)}, "GamesWaiting"),
    "a burst of bots": ({age("bots"): lately(90, before=0)}, None),
    "no coach": ({age("analysis"): rising(60)}, "QueueBehind"),
    "parked": ({PARKED: steady(1)}, "JobsParked"),
    "a month of disk": ({"trunkline_disk_left_seconds": steady(30 * 86400)}, None),
    "a week of disk": ({"trunkline_disk_left_seconds": steady(7 * 86400)}, "DiskFilling"),
    "no mail server": ({mails("server_fault"): rising(1)}, "CannotDeliver"),
}


def samples(end):
    for case, (changes, _) in CASES.items():
        for series, values in (WELL | changes).items():
            name, _, labels = series.partition(" ")
            for minute, value in enumerate(values, start=1 - MINUTES):
                yield f'{name}{{case="{case}",{labels}}} {value} {1000 * (end + 60 * minute)}\n'


def fires(monitor, rule, case, end):
    """Whether the rule's expression has held for all of its `for`."""
    query = re.sub(
        r"\b(up|trunkline_\w+)\b(?:\{(.*?)\})?", rf'\1{{case="{case}",\2}}', rule["query"]
    )
    span = {"start": end - rule["duration"], "end": end, "step": 60}
    found = ok(monitor.get("/query_range", params={"query": query, **span}))["data"]["result"]
    return any(len(series["values"]) == 1 + rule["duration"] // 60 for series in found)


@pytest.fixture
def target(tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever).start()
        yield f"127.0.0.1:{server.server_port}"
        server.shutdown()


def test_each_fault_raises_its_own_alert_and_no_other(target, tmp_path):
    end = int(time.time())
    (tmp_path / "metrics").write_text("".join(samples(end)))
    with prometheus(tmp_path, target, "unread") as monitor:
        (group,) = ok(monitor.get("/rules"))["data"]["groups"]
        rules = {rule["name"].removeprefix("Trunkline"): rule for rule in group["rules"]}
        raised = {
            case: [name for name, rule in rules.items() if fires(monitor, rule, case, end)]
            for case in CASES
        }
    assert raised == {case: [alert] if alert else [] for case, (_, alert) in CASES.items()}
    assert {name for names in raised.values() for name in names} == rules.keys()
