// Solves 9x9 puzzles as an app would, with one call of the public API for each.
// Puzzles come one to a line on standard input, and the arguments are settings for sudoku_set:
//
//     bench_latency solution any isa portable < puzzles.txt
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "sudoku.h"

enum { CELLS = 81 };

static bool solve_lines(sudoku_context *context) {
    uint8_t line[CELLS + 1];
    while (fread(line, sizeof line, 1, stdin) == 1) {
        for (int cell = 0; cell < CELLS; cell++)
            line[cell] = line[cell] == '.' ? 0 : (uint8_t)(line[cell] - '0');
        if (sudoku_solve(context, line, line) != SUDOKU_OK)
            return false;
        for (int cell = 0; cell < CELLS; cell++)
            line[cell] += '0';
        fwrite(line, sizeof line, 1, stdout);
    }
    return true;
}

int main(int argc, char **argv) {
    sudoku_context *context;
    bool ok = sudoku_new(9, &context) == SUDOKU_OK;
    for (int i = 1; ok && i < argc; i += 2)
        ok = sudoku_set(context, argv[i], argv[i + 1]) == SUDOKU_OK;
    ok = ok && solve_lines(context);
    if (!ok)
        fprintf(stderr, "bench_latency: %s\n", sudoku_error(context));
    sudoku_free(context);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
