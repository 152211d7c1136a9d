import random

from tests.engine.playthrough import boards_of
from trunkline_engine.networks import Networks
from trunkline_engine.transamerica.state import Rail
from trunkline_engine.transamerica.title import TRANSAMERICA
from trunkline_engine.transamerica.track import track_of


def test_a_track_is_the_same_whatever_was_asked_before_it():
    board, rng, asked = boards_of(TRANSAMERICA)["usa"], random.Random(0), [()]
    # Few edges, so that networks meet, and different tracks end in the same rails.
    edges = [edge for point in board.points[:6] for _, edge in board.exits(point)]
    for _ in range(600):
        rails = rng.choice(asked[-3:] if rng.random() < 0.8 else asked)
        if empty := sorted(set(edges) - {rail.edge for rail in rails}):
            asked.append(rails := (*rails, Rail(rng.choice(empty), 0)))
        track, point = track_of(board, rails), rng.choice(board.points[:6])
        points = Networks(rail.edge for rail in rails).around(point)
        touching = (edge for edge in board.costs if not points.isdisjoint(edge))
        assert track.around(point) == (
            sum(map(board.point_bits.get, points)),
            board.edge_set(touching),
        )
        assert track.laid == board.edge_set(rail.edge for rail in rails)
