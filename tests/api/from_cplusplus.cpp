// Compiles only if the header is valid C++ and gives its functions C linkage.
#include <sudoku.h>

// NOLINTBEGIN(readability-redundant-declaration)
extern "C" const char *sudoku_version();
extern "C" void sudoku_cancel(sudoku_context *context);
// NOLINTEND(readability-redundant-declaration)
