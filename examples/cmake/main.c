#include <stdio.h>

#include "knightpath.h"
#include "level.h"

int main(void)
{
    printf("a1 to h8: %d moves\n", (int)knightpath_chess_distance(0, 63));
    printf("The level: %d moves\n", level_distance(0));
    return 0;
}
