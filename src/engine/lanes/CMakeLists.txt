sudoku_add_folder(sudoku_objects)

# Unoptimised, a kernel is a hundred times slower, which would starve the tests of a debug build.
set(kernel_options -O2)
file(GLOB kernels CONFIGURE_DEPENDS kernels/*.c)
target_sources(sudoku_objects PRIVATE ${kernels})
set_source_files_properties(${kernels} TARGET_DIRECTORY sudoku_objects
                            PROPERTIES COMPILE_OPTIONS "${kernel_options}")

# GCC on Windows spills 32-byte vectors with aligned moves to a stack that it aligns to only 16.
# The assembler makes every such move unaligned, in the whole library so that no kernel is missed.
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL "GNU")
  target_compile_options(sudoku_objects PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

# ARM would fuse a multiplication with an addition and round once, where x86 rounds twice. Searches
# that floats guide would then choose other solutions there.
target_compile_options(sudoku_objects PRIVATE -ffp-contract=off)
