// Prints a checksum of each table's answers. `.ci/uno` makes the tables, and compares what an
// Arduino Uno prints with what the host does.

#include "tables.h"

#ifdef __AVR__
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

static void put(char letter)
{
    UCSR0B = 1 << TXEN0;
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = letter;
}

// The simulator ends when the processor sleeps for good.
static void stop(void)
{
    cli();
    sleep_mode();
}
#else
#include <stdio.h>

static void put(char letter) { putchar(letter); }
static void stop(void) {}
#endif

static uint32_t checksum;

static void add(int answer) { checksum = checksum * 31u + (uint32_t)(int32_t)answer; }

static void report(void)
{
    put('=');
    for (int digit = 0; digit < 8; digit++, checksum >>= 4) {
        put((char)('a' + (checksum & 15u)));
    }
    put('\n');
}

// Every `stride`th square, which keeps the simulation short.
#define EACH(square, count, stride) for (unsigned square = 0; square <= (count); square += (stride))

#define CHECK_PAIRS(name, count, stride)          \
    EACH(from, count, stride) EACH(to, count, stride) { \
        add(name##_distance(from, to));           \
        add(name##_next(from, to));               \
    }                                             \
    report()

int main(void)
{
    CHECK_PAIRS(chess, CHESS_WIDTH * CHESS_HEIGHT, 3);
    CHECK_PAIRS(full, FULL_WIDTH * FULL_HEIGHT, 3);
    CHECK_PAIRS(zebra, (unsigned)ZEBRA_WIDTH * ZEBRA_HEIGHT, 1801);
    CHECK_PAIRS(pairs, PAIRS_WIDTH * PAIRS_HEIGHT, 11);
    CHECK_PAIRS(search, SEARCH_WIDTH * SEARCH_HEIGHT, 93);
    EACH(from, GOAL_WIDTH * GOAL_HEIGHT, 37) {
        add(goal_distance(from));
        add(goal_next(from));
    }
    report();
    EACH(level, PACK_LEVELS, 1) EACH(from, pack_width(level) * pack_height(level), 7) {
        add(pack_distance(level, from, 11));
        add(pack_next(level, from, 11));
    }
    report();
    stop();
    return 0;
}
