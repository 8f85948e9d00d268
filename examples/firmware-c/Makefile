# `make run` builds the firmware, and runs it under QEMU.

KNIGHTPATH = ../..
TARGET = thumbv6m-none-eabi
LIBRARY = target/$(TARGET)/release/libknightpath.a
KNIGHT = cargo run -q --manifest-path $(KNIGHTPATH)/Cargo.toml --
CC = arm-none-eabi-gcc
CFLAGS = -mcpu=cortex-m0 -mthumb -Os -std=c99 -ffreestanding -Wall -Wextra -pedantic -Werror
LDFLAGS = -nostdlib -T link.ld -Wl,--gc-sections,-z,noexecstack

# Cargo knows what is out of date, so it is always asked.
.PHONY: run $(LIBRARY) target/zebra.h

run: target/firmware
	../run-on-qemu $<

target/firmware: main.c start.c $(LIBRARY) target/zebra.h link.ld
	$(CC) $(CFLAGS) -I$(KNIGHTPATH)/src -Itarget $(LDFLAGS) main.c start.c $(LIBRARY) -lgcc -o $@

$(LIBRARY):
	cargo rustc -q --manifest-path $(KNIGHTPATH)/Cargo.toml --lib --crate-type staticlib \
	    --release --target $(TARGET) --target-dir target --no-default-features \
	    --features c-api,panic-handler -- -C opt-level=s -C codegen-units=1

target/zebra.h:
	mkdir -p target
	$(KNIGHT) table --lang c --board 7x6 --piece zebra --block '2,3 5,1' --name zebra --output $@
