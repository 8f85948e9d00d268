MEMORY
{
  FLASH (rx) : ORIGIN = 0x00000000, LENGTH = 256K
  RAM (rw) : ORIGIN = 0x20000000, LENGTH = 16K
}

ENTRY(reset)

SECTIONS
{
  .text : {
    LONG(ORIGIN(RAM) + LENGTH(RAM)) /* The first stack pointer. */
    KEEP(*(.vectors))
    *(.text* .rodata*)
  } > FLASH
  .ram : { *(.data* .bss*) } > RAM
  /DISCARD/ : { *(.ARM.exidx*) }
}

ASSERT(SIZEOF(.ram) == 0, "start.c sets up no static RAM")
