#ifndef START_H
#define START_H

/* Runs after reset. QEMU exits with 0 if this returns 0, and otherwise with 1. */
int main(void);

/* Writes to the host's console. */
void print(const char *text);

#endif
