"""pgbench, running the transaction that the server sends for a turn of each title."""

import asyncio
import re
import subprocess
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import msgspec
import psycopg2

from benchmarks.copies import FIRST_COPY, copy_games, prefix_of_copies
from benchmarks.load import CONNECTIONS, Table, played_table
from benchmarks.local_stack import LocalStack
from benchmarks.recording import recordings
from trunkline_core.accounts.tokens.bearers import authenticate
from trunkline_core.base.ids import ID_PATTERN
from trunkline_core.games.play.playing import take_turn
from trunkline_core.postgres.pool import PLANNING
from trunkline_core.postgres.prepared import Prepared
from trunkline_core.postgres.sql import Sql
from trunkline_core.transactions.idempotency import IdempotencyKey
from trunkline_core.transactions.transaction import Transaction

_TURNS_BEFORE = 12
_COPIES_A_CLIENT = 2
_KEY = "the key"
# pgbench forgets its count between runs, so each run takes its numbers from a range of its own.
_VERSIONS_A_RUN = 100_000
_MOST_EVENTS = 100

_VARIABLES = rf"""
\set version :version + 1
\set copy {FIRST_COPY} + :client_id * {_COPIES_A_CLIENT} + :version % {_COPIES_A_CLIENT}
\set key random(1, 1000000000000000000)
"""


class _Sent(NamedTuple):
    statement: str
    parameters: dict[str, object]
    is_deferred: bool


class Pgbench:
    def __init__(self, stack: LocalStack) -> None:
        self._stack, self._runs = stack, 0
        tables = [asyncio.run(played_table(stack.url, r, _TURNS_BEFORE)) for r in recordings()[:2]]
        self._turns = [_overheard_turn(stack, table) for table in tables]
        copy_games(stack, [table.id for table in tables], CONNECTIONS * _COPIES_A_CLIENT)

    def rate(self, seconds: int, prepared: bool) -> float:
        """Unless `prepared`, Postgres plans every statement anew, as is pgbench's default."""
        self._runs += 1
        program = Path(self._postgres_folder(), "pgbench")
        command = [str(program), "--no-vacuum", f"--client={CONNECTIONS}", f"--time={seconds}"]
        command += [f"--define=version={self._runs * _VERSIONS_A_RUN}", "--define=is_ready=0"]
        for number, turn in enumerate(self._turns):
            script = self._stack.folder / f"turn-{number}.sql"
            script.write_text("\n".join(self._script(turn, prepared)))
            command.append(f"--file={script}")
        report = subprocess.check_output([*command, self._stack.database_url], text=True)
        return float(re.findall(r"tps = ([\d.]+)", report)[0])

    def _postgres_folder(self) -> Path:
        postgres = next(found for found in self._stack.processes() if found.name() == "postgres")
        return Path(postgres.cmdline()[0]).resolve().parent

    def _script(self, turn: list[_Sent], prepared: bool) -> Iterator[str]:
        yield _VARIABLES
        if prepared:
            statements = {sent.statement for any_turn in self._turns for sent in any_turn}
            yield "\\if :is_ready = 0\n\\set is_ready 1"
            yield from (f"SET {setting};" for setting in PLANNING)
            yield from (f"{s.definition};" for s in statements if isinstance(s, Prepared))
            yield "\\endif"
        with closing(psycopg2.connect(self._stack.database_url)) as connection:
            lines = [_line(connection.cursor(), sent, prepared) for sent in turn]
        for seq in set(re.findall(r":seq(\d+)", "".join(lines))):
            yield rf"\set seq{seq} :version * {_MOST_EVENTS} + {seq}"
        yield from lines


def _overheard_turn(stack: LocalStack, table: Table) -> list[_Sent]:
    heard: list[_Sent] = []

    def overhearing(method: Any, is_deferred: bool) -> Any:
        def note(sql: Sql, statement: str, /, **parameters: object) -> Any:
            heard.append(_Sent(statement, parameters, is_deferred))
            return method(sql, statement, **parameters)

        return note

    with closing(stack.backend()) as backend:
        turn = table.turns[0]
        account = authenticate(backend, table.tokens[turn.seat]).account
        key = IdempotencyKey(account.id, _KEY, fingerprint="f" * 64)
        with (
            patch.object(Sql, "execute", overhearing(Sql.execute, False)),
            patch.object(Transaction, "defer", overhearing(Transaction.defer, True)),
        ):
            take_turn(backend, account, table.id, **msgspec.json.decode(turn.body), key=key)
    # The first game that a process loads makes it fetch the map.
    return [sent for sent in heard if "map_editions" not in sent.statement]


def _line(cursor: psycopg2.extensions.cursor, sent: _Sent, prepared: bool) -> str:
    """With variables for whatever must differ from one run of it to the next."""
    statement = sent.statement
    if prepared and isinstance(statement, Prepared):
        statement = statement.call
    text = cursor.mogrify(statement.replace("%(version)s", ":version"), sent.parameters).decode()
    text = re.sub(rf"\b{ID_PATTERN}\b", lambda found: f"{prefix_of_copies(found[0])}:copy", text)
    text = re.sub(r'"seq":(\d+)', r'"seq": :seq\1', text).replace(_KEY, ":key")
    return text.strip() + ("\\;" if sent.is_deferred else ";")
