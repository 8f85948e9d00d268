/* The three contest problems as a careful contestant writes them: judge FORMAT < INPUT. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int square(const char *name) { return (name[1] - '1') * 8 + (name[0] - 'a'); }

static int flood(int from, int to, uint64_t blocked)
{
    uint64_t frontier = 1ull << from, open = ~blocked;
    for (int moves = 0; frontier; moves++) {
        if (frontier >> to & 1) return moves;
        open &= ~frontier;
        uint64_t one = (frontier >> 1 & 0x7f7f7f7f7f7f7f7f) | (frontier << 1 & 0xfefefefefefefefe);
        uint64_t two = (frontier >> 2 & 0x3f3f3f3f3f3f3f3f) | (frontier << 2 & 0xfcfcfcfcfcfcfcfc);
        frontier = (one << 16 | one >> 16 | two << 8 | two >> 8) & open;
    }
    return -1;
}

static void uva439(void)
{
    static unsigned char table[64][64];
    char from[8], to[8];
    for (int i = 0; i < 4096; i++) table[i / 64][i % 64] = flood(i / 64, i % 64, 0);
    while (scanf("%7s %7s", from, to) == 2)
        printf("To get from %s to %s takes %d knight moves.\n", from, to, table[square(from)][square(to)]);
}

static void gdoi2003(void)
{
    char from[8], to[8];
    for (int count, board = 1; scanf("%d", &count) == 1 && count >= 0; board++) {
        uint64_t blocked = 0;
        while (count-- && scanf("%7s", from) == 1) blocked |= 1ull << square(from);
        if (scanf("%7s %7s", from, to) != 2) return;
        int moves = flood(square(from), square(to), blocked);
        if (moves < 0) printf("Board %d: not reachable\n", board);
        else printf("Board %d: %d moves\n", board, moves);
    }
}

static void queen(void)
{
    int n, m, kx, ky, qx, qy;
    while (scanf("%d %d %d %d %d %d", &n, &m, &kx, &ky, &qx, &qy) == 6) {
        int dx = abs(kx - qx), dy = abs(ky - qy), x = dx > dy ? dx : dy, y = dx + dy - x;
        int moves = (x + 1) / 2 > (x + y + 2) / 3 ? (x + 1) / 2 : (x + y + 2) / 3;
        moves += (moves + x + y) % 2 + 2 * ((x == 1 && y == 0) || (x == 2 && y == 2));
        printf("Knight %s reach Queen within %d moves!\n", moves <= m ? "can" : "cannot", m);
    }
}

int main(int argc, char **argv)
{
    if (argc != 2) return 2;
    if (!strcmp(argv[1], "uva439")) uva439();
    if (!strcmp(argv[1], "gdoi2003")) gdoi2003();
    if (!strcmp(argv[1], "queen")) queen();
    return 0;
}
