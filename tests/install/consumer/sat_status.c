// Prints what the library says when asked for the engine that a core build lacks.
#include <stdio.h>
#include <sudoku.h>

int main(void) {
    sudoku_context *context;
    if (sudoku_new(4, &context) != SUDOKU_OK)
        return 1;
    printf("%d\n", sudoku_set(context, "engine", "sat"));
    sudoku_free(context);
    return 0;
}
