file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
target_sources(sudoku_io PRIVATE ${sources})
