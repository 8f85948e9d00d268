/* The C functions against a naive search. `.ci/c-api` builds and runs this, as C and as C++. */

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "knightpath.h"

#define CHECK(answer, expected) check(answer, expected, #answer, __LINE__)

enum { MAX_SIDE = 64, MAX_SQUARES = MAX_SIDE * MAX_SIDE, MAX_LISTED = 12 };

/* Marks the places that a function must leave alone. */
static const int UNWRITTEN = 0xee;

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

/* A rectangle, its obstacles, and the piece. Squares are numbered row by row. */
struct board {
    int width, height, short_leg, long_leg, lame;
    char blocked[MAX_SQUARES];
    /* If there are any listed moves, they stand in for the legs. */
    int listed;
    int16_t moves[MAX_LISTED][2];
};

static int move_count(const struct board *board) {
    return board->listed > 0 ? board->listed : 8;
}

static int is_free(const struct board *board, int x, int y) {
    if (x < 0 || x >= board->width || y < 0 || y >= board->height) return 0;
    return !board->blocked[y * board->width + x];
}

/* Where one of the moves lands, or -1. */
static int landing(const struct board *board, int from, int move) {
    const int x = from % board->width, y = from / board->width;
    int dx = (move & 4 ? board->short_leg : board->long_leg) * (move & 1 ? 1 : -1);
    int dy = (move & 4 ? board->long_leg : board->short_leg) * (move & 2 ? 1 : -1);
    if (board->listed > 0) dx = board->moves[move][0], dy = board->moves[move][1];
    if (board->lame && !is_free(board, x + dx / 2, y + dy / 2)) return -1;
    return is_free(board, x + dx, y + dy) ? from + dy * board->width + dx : -1;
}

/* Breadth-first search from the square `start`. */
static void search_board(const struct board *board, int start) {
    static int queue[MAX_SQUARES];
    int queued = 0;
    for (int square = 0; square < board->width * board->height; square++) {
        field[square] = KNIGHTPATH_UNREACHABLE;
    }
    field[start] = 0;
    queue[queued++] = start;
    for (int head = 0; head < queued; head++) {
        for (int move = 0; move < move_count(board); move++) {
            int next = landing(board, queue[head], move);
            if (next < 0 || field[next] != KNIGHTPATH_UNREACHABLE) continue;
            field[next] = field[queue[head]] + 1;
            queue[queued++] = next;
        }
    }
}

/* The knight's board. `blocked` has a bit for each of the first 64 squares. */
static struct board knight_board(int width, int height, uint64_t blocked) {
    struct board board = {width, height, 1, 2, 0, {0}, 0, {{0}}};
    for (int square = 0; square < 64; square++) {
        board.blocked[square] = blocked >> square & 1;
    }
    return board;
}

static void search(int width, int height, int start, uint64_t blocked) {
    const struct board board = knight_board(width, height, blocked);
    search_board(&board, start);
}

/* Searches with the piece's own square freed, and returns that board. */
static struct board search_lifted(struct board board, int start) {
    board.blocked[start] = 0;
    search_board(&board, start);
    return board;
}

/* Writes the lowest route, and returns its moves. Leaves `field` as the distances from `from`. */
static int lowest_route(const struct board *board, int from, int to, int *route) {
    const struct board lifted = search_lifted(*board, from);
    const int moves = field[to];
    route[0] = from;
    for (int made = 1; made <= moves; made++) {
        route[made] = MAX_SQUARES;
        for (int move = 0; move < move_count(board); move++) {
            int next = landing(&lifted, route[made - 1], move);
            if (next < 0 || next >= route[made]) continue;
            search_board(&lifted, next);
            if (field[to] == moves - made) route[made] = next;
        }
    }
    search_board(&lifted, from);
    return moves;
}

/* The next move of a trip that has no move to make. */
static int no_move(int moves) {
    return moves == 0 ? KNIGHTPATH_ARRIVED : KNIGHTPATH_UNREACHABLE;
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

static void routes_and_rings_on_the_chessboard(int from, int to, uint64_t blocked) {
    const struct board board = knight_board(8, 8, blocked);
    int route[64];
    const int moves = lowest_route(&board, from, to, route);
    CHECK(knightpath_chess_next_move(from, to, blocked), moves > 0 ? route[1] : no_move(moves));

    const int room = rand() % 10;
    uint8_t squares[10];
    memset(squares, UNWRITTEN, sizeof squares);
    CHECK(knightpath_chess_route(from, to, blocked, NULL, 10), moves);
    CHECK(knightpath_chess_route(from, to, blocked, squares, room), moves);
    for (int i = 0; i < 10; i++) {
        CHECK(squares[i], i < room && i <= moves ? route[i] : UNWRITTEN);
    }

    uint64_t rings[10];
    rings[room] = UNWRITTEN;
    CHECK(knightpath_chess_rings(from, blocked, rings, room), 0);
    for (int square = 0; square < 64; square++) {
        for (int i = 0; i < room; i++) {
            CHECK(rings[i] >> square & 1, field[square] == i + 1);
        }
    }
    CHECK(rings[room], UNWRITTEN);
}

/* A board as each set of functions takes it. */
struct small {
    knightpath_small_board leaper;
    knightpath_list_board list;
};

/* Calls the function of this name that suits the piece. */
#define ASK(name, small, ...)                                                           \
    ((small)->list.move_count > 0 ? knightpath_list_##name(&(small)->list, __VA_ARGS__) \
                                  : knightpath_small_##name(&(small)->leaper, __VA_ARGS__))

static uint16_t small_square(const struct board *board, int square) {
    return KNIGHTPATH_SQUARE(square % board->width, square / board->width);
}

static void small_trip(const struct board *board, const struct small *small) {
    const int width = board->width, height = board->height;
    const int from = rand() % (width * height), to = rand() % (width * height);
    const uint16_t start = small_square(board, from), end = small_square(board, to);
    static int route[MAX_SQUARES];
    const int moves = lowest_route(board, from, to, route);
    CHECK(KNIGHTPATH_Y(start) * width + KNIGHTPATH_X(start), from);
    CHECK(ASK(distance, small, start, end), moves);
    CHECK(ASK(next_move, small, start, end),
          moves > 0 ? small_square(board, route[1]) : no_move(moves));

    const int room = rand() % 30;
    uint16_t squares[30];
    for (int i = 0; i < 30; i++) squares[i] = UNWRITTEN;
    CHECK(ASK(route, small, start, end, squares, room), moves);
    for (int i = 0; i < 30; i++) {
        CHECK(squares[i], i < room && i <= moves ? small_square(board, route[i]) : UNWRITTEN);
    }

    uint32_t rings[30 * 32];
    int farthest = 0;
    rings[room * height] = UNWRITTEN;
    const int found = ASK(rings, small, start, rings, room);
    for (int square = 0; square < width * height; square++) {
        for (int i = 0; i < room; i++) {
            CHECK(rings[i * height + square / width] >> square % width & 1, field[square] == i + 1);
        }
        if (field[square] > farthest) farthest = field[square];
    }
    CHECK(found, farthest < room ? farthest : room);
    CHECK(rings[room * height], UNWRITTEN);
}

/* Four stops, against all six orders. */
static void small_tour(const struct board *board, const struct small *small, int closed) {
    static const uint8_t ORDERS[6][4] = {{0, 1, 2, 3}, {0, 1, 3, 2}, {0, 2, 1, 3},
                                         {0, 2, 3, 1}, {0, 3, 1, 2}, {0, 3, 2, 1}};
    int squares[4], stretches[4][4], fewest = KNIGHTPATH_UNREACHABLE, best = 0;
    uint16_t stops[4];
    uint8_t order[4];
    for (int i = 0; i < 4; i++) {
        squares[i] = rand() % (board->width * board->height);
        stops[i] = small_square(board, squares[i]);
    }
    for (int i = 0; i < 4; i++) {
        search_lifted(*board, squares[i]);
        for (int j = 0; j < 4; j++) stretches[i][j] = field[squares[j]];
    }
    for (int tried = 0; tried < 6; tried++) {
        int moves = 0;
        for (int i = 0; i < 3 + closed && moves >= 0; i++) {
            const int stretch = stretches[ORDERS[tried][i]][ORDERS[tried][(i + 1) % 4]];
            moves = stretch < 0 ? -1 : moves + stretch;
        }
        if (moves >= 0 && (fewest < 0 || moves < fewest)) fewest = moves, best = tried;
    }
    CHECK(ASK(tour, small, stops, 4, closed, order), fewest);
    if (fewest >= 0) CHECK(memcmp(order, ORDERS[best], 4), 0);
}

/* Scatters obstacles on the board, and asks about it. */
static void small_queries(struct board board) {
    const uint8_t width = (uint8_t)board.width, height = (uint8_t)board.height;
    uint32_t blocked[32] = {0}, work[KNIGHTPATH_WORK_WORDS(32) + 1];
    const struct small small = {
        {blocked, work, width, height, (uint8_t)board.short_leg, (uint8_t)board.long_leg,
         (uint8_t)board.lame},
        {blocked, work, (const int16_t(*)[2])board.moves, (uint8_t)board.listed, width, height}};
    for (int square = 0; square < width * height; square++) {
        board.blocked[square] = rand() % 100 < 15;
        blocked[square / width] |= (uint32_t)board.blocked[square] << square % width;
    }
    work[KNIGHTPATH_WORK_WORDS(height)] = UNWRITTEN;
    small_trip(&board, &small);
    small_tour(&board, &small, rand() % 2);
    CHECK(work[KNIGHTPATH_WORK_WORDS(height)], UNWRITTEN);
}

static void a_small_board(int width, int height, int short_leg, int long_leg, int lame) {
    const struct board board = {width, height, short_leg, long_leg, lame, {0}, 0, {{0}}};
    small_queries(board);
}

/* Random moves, of which some may be null, repeated, or too long for any board. */
static void a_list_board(int width, int height) {
    static const int16_t LONG_SPANS[5] = {31, -32, 33, INT16_MAX, INT16_MIN};
    struct board board = {width, height, 0, 0, 0, {0}, 1 + rand() % MAX_LISTED, {{0}}};
    for (int i = 0; i < 2 * board.listed; i++) {
        board.moves[i / 2][i % 2] = rand() % 20 == 0 ? LONG_SPANS[rand() % 5] : rand() % 7 - 3;
    }
    small_queries(board);
}

static void list_arguments_out_of_range(void) {
    uint32_t blocked[6] = {0}, work[KNIGHTPATH_WORK_WORDS(6)];
    const int16_t moves[1][2] = {{1, 2}};
    const knightpath_list_board bad[4] = {{blocked, work, NULL, 1, 5, 6},
                                          {blocked, work, moves, 0, 5, 6},
                                          {blocked, NULL, moves, 1, 5, 6},
                                          {blocked, work, moves, 1, 33, 6}};
    for (int i = 0; i <= 4; i++) {
        CHECK(knightpath_list_distance(i < 4 ? &bad[i] : NULL, 0, 0), KNIGHTPATH_OUT_OF_RANGE);
    }
}

static void small_arguments_out_of_range(void) {
    const int out = KNIGHTPATH_OUT_OF_RANGE;
    uint32_t blocked[6] = {0}, work[KNIGHTPATH_WORK_WORDS(6)];
    const uint16_t stops[9] = {0}, stray_stops[2] = {0, KNIGHTPATH_SQUARE(5, 0)};
    const knightpath_small_board good = {blocked, work, 5, 6, 1, 2, 0};
    const knightpath_small_board bad[9] = {
        {NULL, work, 5, 6, 1, 2, 0},    {blocked, NULL, 5, 6, 1, 2, 0},
        {blocked, work, 0, 6, 1, 2, 0}, {blocked, work, 33, 6, 1, 2, 0},
        {blocked, work, 5, 0, 1, 2, 0}, {blocked, work, 5, 33, 1, 2, 0},
        {blocked, work, 5, 6, 0, 0, 0}, {blocked, work, 5, 6, 2, 1, 0},
        {blocked, work, 5, 6, 2, 3, 1}};
    for (int i = 0; i <= 9; i++) {
        const knightpath_small_board *board = i < 9 ? &bad[i] : NULL;
        CHECK(knightpath_small_distance(board, 0, 0), out);
        CHECK(knightpath_small_next_move(board, 0, 0), out);
        CHECK(knightpath_small_route(board, 0, 0, NULL, 0), out);
        CHECK(knightpath_small_rings(board, 0, NULL, 0), out);
        CHECK(knightpath_small_tour(board, stops, 1, 0, NULL), out);
    }
    const uint32_t strays[4] = {KNIGHTPATH_SQUARE(5, 0), KNIGHTPATH_SQUARE(0, 6), 65536, UINT32_MAX};
    for (int i = 0; i < 4; i++) {
        CHECK(knightpath_small_distance(&good, strays[i], 0), out);
        CHECK(knightpath_small_next_move(&good, 0, strays[i]), out);
        CHECK(knightpath_small_route(&good, 0, strays[i], NULL, 0), out);
        CHECK(knightpath_small_rings(&good, strays[i], NULL, 0), out);
    }
    CHECK(knightpath_small_tour(&good, stops, 8, 1, NULL), 0);
    CHECK(knightpath_small_tour(&good, stops, 9, 1, NULL), out);
    CHECK(knightpath_small_tour(&good, stray_stops, 2, 1, NULL), out);
    CHECK(knightpath_small_tour(&good, NULL, 2, 1, NULL), out);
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
        CHECK(knightpath_chess_next_move(squares[i], squares[i], 0), out);
        CHECK(knightpath_chess_next_move(0, squares[i], 0), out);
        CHECK(knightpath_chess_route(squares[i], 0, 0, NULL, 0), out);
        CHECK(knightpath_chess_route(0, squares[i], 0, NULL, 0), out);
        CHECK(knightpath_chess_rings(squares[i], 0, NULL, 0), out);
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
    for (int pair = 0; pair < 64 * 64; pair++) {
        routes_and_rings_on_the_chessboard(pair / 64, pair % 64, 0);
        routes_and_rings_on_the_chessboard(pair / 64, pair % 64, random_obstacles(rand() % 60));
    }
    for (int width = 1; width <= 32; width++) {
        for (int height = 1; height <= 32; height++) {
            a_small_board(width, height, 1, 2, 1);
            a_small_board(width, height, rand() % 3, 2 + rand() % 3, 0);
            a_list_board(width, height);
        }
    }
    a_small_board(32, 32, 1, 255, 0);
    small_arguments_out_of_range();
    list_arguments_out_of_range();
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
