/* The micro:bit, with as much flash as .ci/budgets asks of QEMU. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 4M
  RAM : ORIGIN = 0x20000000, LENGTH = 16K
}
