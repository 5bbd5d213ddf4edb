sudoku_add_folder(sudoku_objects)

# Unoptimised, the kernel would starve the tests of a debug build. Its vectors never pass between
# files, so the warning that their calling convention depends on AVX does not concern it.
set(kernel_options -O2 -Wno-psabi)
set_source_files_properties(avx2.c avx512.c portable.c TARGET_DIRECTORY sudoku_objects
                            PROPERTIES COMPILE_OPTIONS "${kernel_options}")
