"""Every question against the naive search."""

import itertools
import random

import numpy
import pytest
from naive import Naive

SEEDS = range(60)


@pytest.mark.parametrize("seed", SEEDS)
def test_trips(seed: int) -> None:
    rng = random.Random(seed)
    naive = Naive.drawn(rng)
    board, start = naive.board(), naive.square(rng)
    if seed % 3 == 0:
        board.prepare(threads=2)
    distances, counts = naive.search(start)
    targets = [naive.square(rng) for _ in range(20)]
    for target in targets:
        moves = distances.get(target)
        assert board.distance(start, target) == moves
        assert board.distance(start, target, within=3) == (None if (moves or 0) > 3 else moves)
        assert board.count(start, target) == counts.get(target, 0)
        route = board.route(start, target)
        if moves is None:
            assert (route, board.routes(start, target)) == (None, [])
            continue
        some = board.routes(start, target, limit=5)
        assert len({tuple(one) for one in some}) == min(5, counts[target])
        for one in [route, *some]:
            assert (one[0], one[-1], one.moves) == (start, target, moves) and naive.is_walk(one)
        assert list(board.lazy_route(start, target)) == route
        step = board.next_move(start, target)
        assert step is None if moves == 0 else distances[step] == 1

    expected = [distances.get(target) for target in targets]
    assert board.distances((start, target) for target in targets) == expected
    coordinates = numpy.array([(start, target) for target in targets])
    numbers = coordinates @ (1, naive.width)
    for pairs in [
        coordinates,
        coordinates.reshape(-1, 4).astype("u2"),
        numpy.asfortranarray(numbers),
    ]:
        assert board.distances(pairs).tolist() == [-1 if m is None else m for m in expected]

    nearest = board.nearest(start, targets)
    reached = [target for target in targets if target in distances]
    assert (nearest and nearest[-1]) == min(reached, key=distances.get, default=None)


@pytest.mark.parametrize("seed", SEEDS)
def test_ranges_and_fields(seed: int) -> None:
    rng = random.Random(seed)
    naive = Naive.drawn(rng)
    board, start = naive.board(), naive.square(rng)
    distances, _ = naive.search(start)
    rings = board.reach(start)
    assert {square: moves for moves, ring in enumerate(rings) for square in ring} == distances
    assert board.reach(start, within=2) == rings[:3]

    field = board.field(start)
    rows = [[distances.get((x, y)) for x in range(naive.width)] for y in range(naive.height)]
    assert field.rows() == rows and field[start] == 0
    assert numpy.asarray(field).tolist() == [[-1 if m is None else m for m in row] for row in rows]

    goal, other = naive.square(rng), naive.square(rng)
    if not {goal, other} & naive.blocked:
        assert board.field(goal, toward=True)[other] == naive.search(other)[0].get(goal)


@pytest.mark.parametrize("seed", SEEDS)
def test_tours(seed: int) -> None:
    rng = random.Random(seed)
    naive = Naive.drawn(rng)
    stops = [naive.square(rng) for _ in range(5)]
    naive.blocked -= set(stops)
    fields = {stop: naive.search(stop)[0] for stop in stops}

    def length(order: list[tuple[int, int]]) -> float:
        return sum(fields[a].get(b, float("inf")) for a, b in itertools.pairwise(order))

    is_open = seed % 2 == 0
    way_home = [] if is_open else stops[:1]
    orders = [[stops[0], *rest, *way_home] for rest in itertools.permutations(stops[1:])]
    for in_order, fewest in [(False, min(map(length, orders))), (True, length(orders[0]))]:
        tour = naive.board().tour(stops, open=is_open, in_order=in_order)
        if tour is None:
            assert fewest == float("inf")
        else:
            assert tour.moves == fewest == sum(tour.stretches) == length(tour.stops)
            assert set(stops) <= set(tour) and naive.is_walk(tour)


@pytest.mark.parametrize("seed", range(12))
def test_an_edit_drops_the_table(seed: int) -> None:
    rng = random.Random(seed)
    naive = Naive.drawn(rng)
    board = naive.board()
    for _ in range(3):
        start, added, freed = (naive.square(rng) for _ in range(3))
        board.prepare()
        board.block(added)
        board.free(freed)
        naive.blocked = (naive.blocked | {added}) - {freed}
        assert board.is_blocked(added) == (added != freed)
        distances, _ = naive.search(start)
        for target in [added, freed, naive.square(rng)]:
            assert board.distance(start, target) == distances.get(target)
