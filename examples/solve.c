// Solves one board with libsudoku. After `make`, from the project's root:
//
//     cc -Iinclude examples/solve.c build/libsudoku.a -lcadical -lstdc++ -lm -o solve && ./solve
#include <stdio.h>
#include <sudoku.h>

enum { ORDER = 4, CELLS = ORDER * ORDER };

int main(void) {
    // clang-format off
    uint8_t board[CELLS] = {1, 0, 0, 4,
                            0, 4, 1, 0,
                            2, 0, 0, 3,
                            0, 3, 0, 0};
    // clang-format on

    sudoku_context *context = NULL;
    sudoku_status status = sudoku_new(ORDER, &context);
    if (status == SUDOKU_OK)
        status = sudoku_solve(context, board, board);

    if (status == SUDOKU_OK)
        for (int cell = 0; cell < CELLS; cell++)
            printf("%d%c", board[cell], cell % ORDER == ORDER - 1 ? '\n' : ' ');
    else
        (void)fprintf(stderr, "%s\n", sudoku_error(context));
    sudoku_free(context);
    return status == SUDOKU_OK ? 0 : 1;
}
