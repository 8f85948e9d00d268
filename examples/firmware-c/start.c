/* The least that a Cortex-M0 needs to run main, and to talk to the host by semihosting. */
#include "start.h"

enum { WRITE_STRING = 0x04, EXIT = 0x18, EXIT_SUCCEEDED = 0x20026, EXIT_FAILED = 0x20023 };

static void ask_host(unsigned operation, unsigned argument)
{
    register unsigned r0 __asm__("r0") = operation;
    register unsigned r1 __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xab" : "+r"(r0) : "r"(r1) : "memory");
}

void print(const char *text)
{
    ask_host(WRITE_STRING, (unsigned)text);
}

void reset(void)
{
    ask_host(EXIT, main() == 0 ? EXIT_SUCCEEDED : EXIT_FAILED);
}

static void fault(void)
{
    ask_host(EXIT, EXIT_FAILED);
}

__attribute__((section(".vectors"), used))
static void (*const vectors[])(void) = {reset, fault, fault};
