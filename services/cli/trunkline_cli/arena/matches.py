"""A match or a round robin, from its first deal until it is over or its result is clear."""

from collections import Counter
from contextlib import closing
from pathlib import Path

from trunkline_cli.arena import records
from trunkline_cli.arena.running import Deal, in_order, play_deals
from trunkline_cli.arena.setting_up import Request
from trunkline_engine.arena.deals import DealResult
from trunkline_engine.arena.standings import shares_of
from trunkline_engine.arena.stopping import rules_out


def play_tables(
    request: Request, deals_each: int, jobs: int | None, folder: Path | None, until_clear: bool
) -> dict[tuple[int, ...], list[DealResult]]:
    """Every table plays the same deals. `until_clear` is for a single table."""
    results: dict[tuple[int, ...], list[DealResult]] = {table: [] for table in request.tables}
    deals = [Deal(number, table) for number in range(deals_each) for table in results]
    first_bots_shares = Counter[float]()
    if folder:
        records.prepare_folder(folder)
    with closing(play_deals(request, deals, jobs)) as finished:
        for count, played in enumerate(in_order(deals, finished)):
            results[played.deal.table].append(played.result)
            if folder:
                records.save(folder, count * request.table_size + 1, played.records)
            first_bots_shares[shares_of(played.result)[0]] += 1
            if until_clear and rules_out(1 / request.table_size, first_bots_shares):
                break
    return results
