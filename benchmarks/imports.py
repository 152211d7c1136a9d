"""How long an import of members takes, and people's turns with and without it running.

./run exec python -m benchmarks.imports [MEMBERS]
"""

import sys
import time
from typing import Any

import httpx

from benchmarks.load import Load, Timings
from benchmarks.local_stack import LocalStack, settled_stack
from benchmarks.turns import play, report_spells

MEMBERS = 5000
TURNS_A_SECOND = 50
SPELL_SECONDS = 10
SPELLS = 6
_PATIENCE_SECONDS = 3600


class Import:
    """Of members with no addresses, since each of those costs a hash."""

    def __init__(self, stack: LocalStack, members: int) -> None:
        self._http = httpx.Client(base_url=stack.url, trust_env=False, timeout=60)
        admin = self._post("/v1/accounts", {"username": "Importer", "password": "for a benchmark"})
        stack.sql("UPDATE accounts SET admin = true WHERE id = %(id)s", id=admin["account"]["id"])
        self._http.headers["Authorization"] = f"Bearer {admin['token']}"
        rows = "\n".join(f"Member {number}" for number in range(members))
        self._began = time.perf_counter()
        self._path = (
            f"/v1/imports/{self._post('/v1/imports', {'to': 'server', 'text': rows})['id']}"
        )

    def start(self) -> None:
        self._began = time.perf_counter()
        self._post(f"{self._path}/start", None)

    def view(self) -> Any:
        return self._http.get(self._path).raise_for_status().json()

    def seconds_until(self, status: str) -> float:
        while self.view()["status"] != status:
            if time.perf_counter() - self._began > _PATIENCE_SECONDS:
                sys.exit(f"The import is not {status} after an hour.")
            time.sleep(0.5)
        return time.perf_counter() - self._began

    def _post(self, path: str, body: object) -> Any:
        return self._http.post(path, json=body).raise_for_status().json()


def main(members: int) -> None:
    with settled_stack() as stack:
        load = Load(stack.url)
        play(load, SPELL_SECONDS, TURNS_A_SECOND)  # It warms up.
        work = Import(stack, members)
        print(f"The preview of {members:,} members: {work.seconds_until('ready'):.1f} s")
        work.start()
        beside: list[Timings] = []
        while len(beside) < SPELLS:
            spell = play(load, SPELL_SECONDS, TURNS_A_SECOND)
            if work.view()["status"] != "running":
                break
            beside.append(spell)
        print(
            f"The import: {work.seconds_until('done'):.0f} s for {work.view()['counts']['done']:,}"
        )
        if not beside:
            sys.exit("It ended too soon to time turns beside it. Import more members.")
        report_spells("beside the import", beside)
        report_spells("alone", [play(load, SPELL_SECONDS, TURNS_A_SECOND) for _ in beside])


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else MEMBERS)
