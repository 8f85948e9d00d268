/* The C functions against a naive search. `.ci/c-api` builds and runs this, as C and as C++. */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "knightpath.h"

#define CHECK(answer, expected) check(answer, expected, #answer, __LINE__)

enum { MAX_SIDE = 64, MAX_SQUARES = MAX_SIDE * MAX_SIDE };

static const int64_t LONGEST_SIDE = INT64_C(1000000000000000000);

/* The distances that `search` last found, row by row. */
static int field[MAX_SQUARES];
static long checks;

static void check(int64_t answer, int64_t expected, const char *call, int line) {
    checks++;
    if (answer != expected) {
        fprintf(stderr, "Check %ld, on line %d: %s is %" PRId64 ", not %" PRId64 "\n", checks, line,
                call, answer, expected);
        exit(1);
    }
}

/* Breadth-first search from the square `start`. `blocked` has a bit for each of the first 64. */
static void search(int width, int height, int start, uint64_t blocked) {
    static const int DX[8] = {1, 2, 2, 1, -1, -2, -2, -1};
    static const int DY[8] = {2, 1, -1, -2, -2, -1, 1, 2};
    static int queue[MAX_SQUARES];
    int queued = 0;
    for (int square = 0; square < width * height; square++) {
        field[square] = KNIGHTPATH_UNREACHABLE;
    }
    field[start] = 0;
    queue[queued++] = start;
    for (int head = 0; head < queued; head++) {
        for (int move = 0; move < 8; move++) {
            int x = queue[head] % width + DX[move];
            int y = queue[head] / width + DY[move];
            int next = y * width + x;
            if (x < 0 || x >= width || y < 0 || y >= height) continue;
            if (next < 64 && (blocked >> next & 1)) continue;
            if (field[next] != KNIGHTPATH_UNREACHABLE) continue;
            field[next] = field[queue[head]] + 1;
            queue[queued++] = next;
        }
    }
}

static uint64_t random_obstacles(int percent) {
    uint64_t blocked = 0;
    for (int square = 0; square < 64; square++) {
        blocked |= (uint64_t)(rand() % 100 < percent) << square;
    }
    return blocked;
}

static void every_pair_of_the_chessboard(void) {
    for (int from = 0; from < 64; from++) {
        search(8, 8, from, 0);
        for (int to = 0; to < 64; to++) {
            CHECK(knightpath_chess_distance(from, to), field[to]);
        }
        for (int percent = 0; percent <= 100; percent++) {
            uint64_t blocked = random_obstacles(percent);
            search(8, 8, from, blocked);
            for (int to = 0; to < 64; to++) {
                CHECK(knightpath_chess_distance_avoiding(from, to, blocked), field[to]);
            }
        }
    }
}

static void every_pair_of_a_rectangle(int width, int height) {
    for (int from = 0; from < width * height; from++) {
        search(width, height, from, 0);
        for (int to = 0; to < width * height; to++) {
            CHECK(knightpath_rectangle_distance(width, height, from % width, from / width,
                                                to % width, to / width),
                  field[to]);
        }
    }
}

/* The middle of a large board stands for the plane, around `centre` on both axes. */
static void the_plane_around(int64_t centre) {
    const int middle = MAX_SIDE / 2;
    search(MAX_SIDE, MAX_SIDE, middle * MAX_SIDE + middle, 0);
    for (int dy = -24; dy <= 24; dy++) {
        for (int dx = -24; dx <= 24; dx++) {
            CHECK(knightpath_plane_distance(centre, -centre, centre + dx, -centre + dy),
                  field[(middle + dy) * MAX_SIDE + middle + dx]);
        }
    }
}

/* The far corner of the largest board mirrors the first corner of a small one. */
static void the_largest_board(void) {
    const int64_t last = LONGEST_SIDE - 1;
    search(MAX_SIDE, MAX_SIDE, 0, 0);
    for (int y = 0; y <= 24; y++) {
        for (int x = 0; x <= 24; x++) {
            CHECK(knightpath_rectangle_distance(LONGEST_SIDE, LONGEST_SIDE, last, last, last - x,
                                                last - y),
                  field[y * MAX_SIDE + x]);
        }
    }
    /* Straight lines of the move (2,1), whose lengths need all 64 bits of the answer. */
    CHECK(knightpath_rectangle_distance(LONGEST_SIDE, LONGEST_SIDE, 1, 0, last, last / 2), last / 2);
    CHECK(knightpath_plane_distance(-LONGEST_SIDE, 0, LONGEST_SIDE, LONGEST_SIDE), LONGEST_SIDE);
}

static void arguments_out_of_range(void) {
    const int out = KNIGHTPATH_OUT_OF_RANGE;
    const uint32_t squares[4] = {64, 256, 65536, UINT32_MAX};
    const uint64_t sides[3] = {0, (uint64_t)LONGEST_SIDE + 1, UINT64_MAX};
    const int64_t strays[4] = {INT64_MIN, -LONGEST_SIDE - 1, LONGEST_SIDE + 1, INT64_MAX};
    for (int i = 0; i < 4; i++) {
        CHECK(knightpath_chess_distance(squares[i], 0), out);
        CHECK(knightpath_chess_distance(0, squares[i]), out);
        CHECK(knightpath_chess_distance_avoiding(squares[i], 0, 0), out);
        CHECK(knightpath_chess_distance_avoiding(0, squares[i], 0), out);
    }
    for (int i = 0; i < 3; i++) {
        CHECK(knightpath_rectangle_distance(sides[i], 8, 0, 0, 0, 0), out);
        CHECK(knightpath_rectangle_distance(8, sides[i], 0, 0, 0, 0), out);
    }
    for (int stray = 0; stray < 4; stray++) {
        int64_t ends[4] = {0, 0, 0, 0};
        const int64_t just_off[2] = {-1, stray % 2 == 0 ? 5 : 7};
        for (int i = 0; i < 2; i++) {
            ends[stray] = just_off[i];
            CHECK(knightpath_rectangle_distance(5, 7, ends[0], ends[1], ends[2], ends[3]), out);
        }
        for (int i = 0; i < 4; i++) {
            ends[stray] = strays[i];
            CHECK(knightpath_rectangle_distance(5, 7, ends[0], ends[1], ends[2], ends[3]), out);
            CHECK(knightpath_plane_distance(ends[0], ends[1], ends[2], ends[3]), out);
        }
    }
}

int main(void) {
    srand(1);
    every_pair_of_the_chessboard();
    for (int width = 1; width <= 18; width++) {
        for (int height = 1; height <= 18; height++) {
            every_pair_of_a_rectangle(width, height);
        }
    }
    the_plane_around(0);
    the_plane_around(LONGEST_SIDE - 24);
    the_largest_board();
    arguments_out_of_range();
    printf("All %ld answers are right.\n", checks);
    return 0;
}
