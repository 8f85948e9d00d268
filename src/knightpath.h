/* The fewest moves of a knight. No function allocates, keeps state or aborts. */
#ifndef KNIGHTPATH_H
#define KNIGHTPATH_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Every function returns the number of moves, or one of these. */
enum {
    KNIGHTPATH_UNREACHABLE = -1, /* There is no route. */
    KNIGHTPATH_OUT_OF_RANGE = -2 /* A square is off the board, or a side is not from 1 to 10^18. */
};

/* On the empty chessboard. Square 0 is a1, 1 is b1, and 63 is h8. */
int32_t knightpath_chess_distance(uint32_t from, uint32_t to);

/* On the chessboard, never landing on a square whose bit is set in `blocked`.
 * The bit of `from` is ignored; the bit of `to` bars the way. */
int32_t knightpath_chess_distance_avoiding(uint32_t from, uint32_t to, uint64_t blocked);

/* On an empty rectangle with a corner at 0,0. */
int64_t knightpath_rectangle_distance(uint64_t width, uint64_t height,
                                      int64_t from_x, int64_t from_y, int64_t to_x, int64_t to_y);

/* On the empty plane, for coordinates from -10^18 to 10^18. */
int64_t knightpath_plane_distance(int64_t from_x, int64_t from_y, int64_t to_x, int64_t to_y);

#ifdef __cplusplus
}
#endif

#endif
