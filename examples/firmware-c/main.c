/* Checks knightpath's answers on a Cortex-M0, against a naive search. */
#include <stdbool.h>

#include "knightpath.h"
#include "start.h"
#include "zebra.h"

#define BIT(square) ((uint64_t)1 << (square))

/* At most 64 squares, and the legs of the piece's leap. */
struct board {
    int width, height, short_leg, long_leg;
    uint64_t blocked;
};

static bool is_move(const struct board *board, int from, int to)
{
    const int dx = to % board->width - from % board->width;
    const int dy = to / board->width - from / board->width;
    const int a = board->short_leg * board->short_leg, b = board->long_leg * board->long_leg;
    const bool leaps = (dx * dx == a && dy * dy == b) || (dx * dx == b && dy * dy == a);
    return leaps && !(board->blocked & BIT(to));
}

/* Fills in the distances from `from`, with -1 for no route. */
static void search(const struct board *board, int from, int distances[64])
{
    const int squares = board->width * board->height;
    int queue[64], count = 0;
    for (int square = 0; square < squares; square++) {
        distances[square] = square == from ? 0 : -1;
    }
    queue[count++] = from;
    for (int head = 0; head < count; head++) {
        for (int to = 0; to < squares; to++) {
            if (distances[to] < 0 && is_move(board, queue[head], to)) {
                distances[to] = distances[queue[head]] + 1;
                queue[count++] = to;
            }
        }
    }
}

typedef bool answer_check(const struct board *board, int from, int to, int moves);

static bool every_pair(const struct board *board, answer_check *agrees)
{
    const int squares = board->width * board->height;
    int distances[64];
    for (int from = 0; from < squares; from++) {
        search(board, from, distances);
        for (int to = 0; to < squares; to++) {
            if (!agrees(board, from, to, distances[to])) {
                return false;
            }
        }
    }
    return true;
}

static bool lookup(const struct board *board, int from, int to, int moves)
{
    (void)board;
    return knightpath_chess_distance(from, to) == moves;
}

static bool avoiding(const struct board *board, int from, int to, int moves)
{
    return knightpath_chess_distance_avoiding(from, to, board->blocked) == moves;
}

static bool rectangle(const struct board *board, int from, int to, int moves)
{
    const int w = board->width, h = board->height;
    return knightpath_rectangle_distance(w, h, from % w, from / w, to % w, to / w) == moves;
}

static bool table(const struct board *board, int from, int to, int moves)
{
    const int expected = board->blocked & BIT(from) ? -1 : moves, next = zebra_next(from, to);
    if (zebra_distance(from, to) != expected) {
        return false;
    }
    return expected > 0 ? is_move(board, from, next) && zebra_distance(next, to) == expected - 1
                        : next == -1;
}

static bool small_search(const struct board *board, int from, int to, int moves)
{
    const int w = board->width;
    uint32_t blocked[8], work[KNIGHTPATH_WORK_WORDS(8)];
    for (int y = 0; y < board->height; y++) {
        blocked[y] = board->blocked >> (y * w) & (BIT(w) - 1);
    }
    const knightpath_small_board lent = {
        blocked, work, w, board->height, board->short_leg, board->long_leg, 0};
    const uint16_t start = KNIGHTPATH_SQUARE(from % w, from / w);
    const uint16_t end = KNIGHTPATH_SQUARE(to % w, to / w);
    if (knightpath_small_distance(&lent, start, end) != moves) {
        return false;
    }
    const int next = knightpath_small_next_move(&lent, start, end);
    if (moves <= 0) {
        return next == (moves == 0 ? KNIGHTPATH_ARRIVED : KNIGHTPATH_UNREACHABLE);
    }
    return is_move(board, from, KNIGHTPATH_Y(next) * w + KNIGHTPATH_X(next))
        && knightpath_small_distance(&lent, next, end) == moves - 1;
}

static bool huge_board(void)
{
    const int64_t side = 1000000000000000000, last = side - 1;
    /* Two moves gain at best 3,3, and one move at best 2 along an axis. */
    return knightpath_rectangle_distance(side, side, 0, 0, last, last) == last / 3 * 2
        && knightpath_rectangle_distance(side, side, last, last, last - 1, last - 1) == 4
        && knightpath_plane_distance(-side, 0, side, 0) == side;
}

static bool codes(void)
{
    return knightpath_chess_distance_avoiding(0, 63, BIT(63)) == KNIGHTPATH_UNREACHABLE
        && knightpath_rectangle_distance(3, 3, 0, 0, 1, 1) == KNIGHTPATH_UNREACHABLE
        && knightpath_chess_distance(0, 64) == KNIGHTPATH_OUT_OF_RANGE
        && knightpath_chess_distance_avoiding(256, 0, 0) == KNIGHTPATH_OUT_OF_RANGE
        && knightpath_rectangle_distance(0, 0, 0, 0, 1, 2) == KNIGHTPATH_OUT_OF_RANGE
        && knightpath_rectangle_distance(8, 8, 0, 0, -1, 2) == KNIGHTPATH_OUT_OF_RANGE
        && knightpath_plane_distance(0, 0, INT64_MIN, 0) == KNIGHTPATH_OUT_OF_RANGE
        && zebra_distance(0, 42) == -1;
}

static int failed(const char *name, bool passed)
{
    print(passed ? "ok: " : "MISMATCH: ");
    print(name);
    print("\n");
    return !passed;
}

int main(void)
{
    static const struct board empty = {8, 8, 1, 2, 0}, crowded = {8, 8, 1, 2, 0xb1ad46108c2467c9};
    static const struct board small = {3, 4, 1, 2, 0}, strip = {21, 3, 1, 2, 0};
    /* The board of the table that the Makefile generates. */
    static const struct board zebra = {7, 6, 2, 3, BIT(3 * 7 + 2) | BIT(1 * 7 + 5)};

    int failures = failed("all 4,096 pairs", every_pair(&empty, lookup));
    failures += failed("obstacles", every_pair(&crowded, avoiding));
    failures += failed("rectangles", every_pair(&small, rectangle) && every_pair(&strip, rectangle));
    failures += failed("a huge board", huge_board());
    failures += failed("a generated table", every_pair(&zebra, table));
    failures += failed("a small board", every_pair(&zebra, small_search));
    failures += failed("unreachable and out of range", codes());
    return failures;
}
