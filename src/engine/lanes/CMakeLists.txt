sudoku_add_folder(sudoku_objects)

# Unoptimised, a kernel is a hundred times slower, which would starve the tests of a debug build.
set(kernel_options -O2)
# GCC on Windows spills 32-byte vectors with aligned moves to a stack that it aligns to only 16.
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
  list(APPEND kernel_options -Wa,-muse-unaligned-vector-move)
endif()
file(GLOB kernels CONFIGURE_DEPENDS kernels/*.c)
target_sources(sudoku_objects PRIVATE ${kernels})
set_source_files_properties(${kernels} TARGET_DIRECTORY sudoku_objects
                            PROPERTIES COMPILE_OPTIONS "${kernel_options}")
