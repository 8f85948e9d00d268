/* Shortest routes for a knight and other leapers. No function allocates, keeps state or aborts. */
#ifndef KNIGHTPATH_H
#define KNIGHTPATH_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Every function returns the number of moves, unless it says otherwise, or one of these. */
enum {
    KNIGHTPATH_UNREACHABLE = -1,  /* There is no route. */
    KNIGHTPATH_OUT_OF_RANGE = -2, /* A square is off the board, or the board is not as described. */
    KNIGHTPATH_ARRIVED = -3       /* There is no next move, since the piece is on its target. */
};

/* On the empty chessboard. Square 0 is a1, 1 is b1, and 63 is h8. */
int32_t knightpath_chess_distance(uint32_t from, uint32_t to);

/* On the chessboard, never landing on a square whose bit is set in `blocked`.
 * The bit of `from` is ignored; the bit of `to` bars the way. */
int32_t knightpath_chess_distance_avoiding(uint32_t from, uint32_t to, uint64_t blocked);

/* Returns the lowest square that begins a shortest route. `blocked` is 0 for the empty board. */
int32_t knightpath_chess_next_move(uint32_t from, uint32_t to, uint64_t blocked);

/* Writes the lowest route to `squares`, both ends included: one square more than its moves, but no
 * more than `capacity`. Here and below, an array for an answer may be NULL, and then has no room. */
int32_t knightpath_chess_route(uint32_t from, uint32_t to, uint64_t blocked,
                               uint8_t *squares, size_t capacity);

/* Writes the squares that are exactly 1 move away to rings[0], 2 moves to rings[1], and so on for
 * `count` rings, which are empty past the farthest square. Returns 0. */
int32_t knightpath_chess_rings(uint32_t from, uint64_t blocked, uint64_t *rings, size_t count);

/* On an empty rectangle with a corner at 0,0, and sides from 1 to 10^18. */
int64_t knightpath_rectangle_distance(uint64_t width, uint64_t height,
                                      int64_t from_x, int64_t from_y, int64_t to_x, int64_t to_y);

/* On the empty plane, for coordinates from -10^18 to 10^18. */
int64_t knightpath_plane_distance(int64_t from_x, int64_t from_y, int64_t to_x, int64_t to_y);

/* A board of up to 32x32, for one leaper. Change any field, or any obstacle, between calls.
 * An obstacle on `from` is ignored; one on `to` bars the way, unless they are one square. */
typedef struct {
    const uint32_t *blocked;     /* `height` words. Bit x of word y is an obstacle on x,y. */
    uint32_t *work;              /* KNIGHTPATH_WORK_WORDS(height) words, which a call overwrites. */
    uint8_t width, height;       /* From 1 to 32. */
    uint8_t short_leg, long_leg; /* 1 and 2 for the knight. The long leg is not 0, nor the shorter. */
    uint8_t lame;                /* 1 for the horse, whose legs are 1 and 2. Else 0. */
} knightpath_small_board;

#define KNIGHTPATH_WORK_WORDS(height) (4 * (height))

/* A square of a small board, for x and y from 0 to 255, and its two parts. */
#define KNIGHTPATH_SQUARE(x, y) ((uint16_t)(256u * (y) + (x)))
#define KNIGHTPATH_X(square) ((square) & 255)
#define KNIGHTPATH_Y(square) ((square) >> 8)

int32_t knightpath_small_distance(const knightpath_small_board *board, uint32_t from, uint32_t to);

/* Returns the lowest square that begins a shortest route. */
int32_t knightpath_small_next_move(const knightpath_small_board *board, uint32_t from, uint32_t to);

/* As knightpath_chess_route. Each square that it writes takes a search of the moves that are left. */
int32_t knightpath_small_route(const knightpath_small_board *board, uint32_t from, uint32_t to,
                               uint16_t *squares, size_t capacity);

/* As knightpath_chess_rings, but each ring is `height` words, laid out as `blocked` is.
 * Returns how many of the rings are not empty. */
int32_t knightpath_small_rings(const knightpath_small_board *board, uint32_t from,
                               uint32_t *rings, size_t count);

/* The shortest walk from stops[0] through the rest of `count` stops, at most 8, and back to it
 * unless `closed` is 0. Writes the `count` indices of the stops to `order`, as they are visited. */
int32_t knightpath_small_tour(const knightpath_small_board *board, const uint16_t *stops,
                              size_t count, uint8_t closed, uint8_t *order);

/* The same board, for a piece with exactly these moves. It need not be able to go back. */
typedef struct {
    const uint32_t *blocked;
    uint32_t *work;
    const int16_t (*moves)[2]; /* `move_count` moves as {dx, dy}, in any order. */
    uint8_t move_count;        /* Not 0. */
    uint8_t width, height;
} knightpath_list_board;

/* Each is as its namesake among the knightpath_small functions. */
int32_t knightpath_list_distance(const knightpath_list_board *board, uint32_t from, uint32_t to);
int32_t knightpath_list_next_move(const knightpath_list_board *board, uint32_t from, uint32_t to);
int32_t knightpath_list_route(const knightpath_list_board *board, uint32_t from, uint32_t to,
                              uint16_t *squares, size_t capacity);
int32_t knightpath_list_rings(const knightpath_list_board *board, uint32_t from,
                              uint32_t *rings, size_t count);
int32_t knightpath_list_tour(const knightpath_list_board *board, const uint16_t *stops,
                             size_t count, uint8_t closed, uint8_t *order);

#ifdef __cplusplus
}
#endif

#endif
