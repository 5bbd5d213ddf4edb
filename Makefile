# Short names for the everyday jobs. CMake does the building; only plain `make` installs nothing.

BUILD ?= build
JOBS ?= $(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)

# CMake's own makefiles take their parallelism from JOBS, not from this make.
COMPILE = MAKEFLAGS=--no-print-directory cmake --build $(BUILD) --parallel $(JOBS)

.PHONY: all demo test coverage fuzz bench package web clean
.NOTPARALLEL:

all:
	@scripts/install-packages --check build
	cmake -S . -B $(BUILD) $(CMAKE_FLAGS)
	$(COMPILE)

demo:
	@scripts/install-packages build print
	@$(MAKE) --no-print-directory all
	$(BUILD)/sudoku -m 9 -n 2 -i examples/input.txt -o output.txt
	@cat output.txt

# ARGS goes to CTest: make test ARGS='-L cli'
test:
	@scripts/install-packages build print test
	cmake -S . -B $(BUILD) -DSUDOKU_TESTS=ON $(CMAKE_FLAGS)
	$(COMPILE)
	cd $(BUILD) && ctest --parallel $(JOBS) --output-on-failure --no-tests=error $(ARGS)

coverage:
	@scripts/install-packages build print test coverage
	@JOBS=$(JOBS) scripts/coverage

# ARGS goes to libFuzzer: make fuzz ARGS=-max_total_time=600
fuzz:
	@JOBS=$(JOBS) scripts/fuzz $(ARGS)

# ARGS goes to the driver: make bench ARGS=--help
bench:
	@scripts/install-packages build bench
	@$(MAKE) --no-print-directory all
	$(COMPILE) --target bench_programs
	python3 -B bench/main.py --build $(BUILD) $(ARGS)

package:
	@JOBS=$(JOBS) scripts/package

web:
	@JOBS=$(JOBS) scripts/web

clean:
	rm -rf $(BUILD) build-ci build-coverage build-package build-web build-windows build-arm
