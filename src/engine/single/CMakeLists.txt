sudoku_add_folder(sudoku_objects)

# Unoptimised, the kernel would starve the tests of a debug build. Its vectors never pass between
# files, so the warning that their calling convention depends on AVX does not concern it.
set(kernel_options -O2 -Wno-psabi)
# GCC on Windows spills 32-byte vectors with aligned moves to a stack that it aligns to only 16.
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
  list(APPEND kernel_options -Wa,-muse-unaligned-vector-move)
endif()
set_source_files_properties(avx2.c portable.c TARGET_DIRECTORY sudoku_objects
                            PROPERTIES COMPILE_OPTIONS "${kernel_options}")
