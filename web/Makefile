# The core configuration and the glue as one WebAssembly module. scripts/web runs this from the top.

OUT := build-web

folders := base grid engine engine/lanes engine/search engine/learn logic generate \
           format format/core format/input format/read format/write
core := $(wildcard $(folders:%=src/%/*.c) src/engine/lanes/kernels/portable_*.c) \
        src/engine/sat/missing.c
objects := $(patsubst %.c,$(OUT)/objects/%.o,$(core) $(wildcard web/glue/*.c))

target := --target=wasm32-wasi -msimd128
flags := $(target) -std=c11 -O2 -DNDEBUG -D_GNU_SOURCE -Iinclude -Isrc
exports := malloc free $(shell grep -v '^//' web/glue/glue.h | grep -o 'sd_web_[a-z_]*')

# With the stack first in memory, an overflow traps rather than overwrites.
$(OUT)/sudoku.wasm: $(objects)
	clang $(target) -mexec-model=reactor -Wl,--stack-first,-z,stack-size=4194304,--strip-all \
	    $(exports:%=-Wl,--export=%) -o $@ $^

$(OUT)/objects/%.o: %.c web/Makefile
	@mkdir -p $(@D)
	clang $(flags) -MMD -MP -c -o $@ $<

.PHONY: warnings
warnings:
	clang $(flags) -fsyntax-only -Werror -Wall -Wextra -Wpedantic -Wshadow -Wconversion \
	    -Wstrict-prototypes -Wmissing-prototypes web/glue/*.c

-include $(objects:.o=.d)
