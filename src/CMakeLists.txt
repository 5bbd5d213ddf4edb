# libsudoku is compiled once, and packed both as an archive and as a shared library.
add_library(sudoku_objects OBJECT)
target_link_libraries(sudoku_objects PUBLIC sudoku_internal)
add_subdirectory(base)
add_subdirectory(grid)
add_subdirectory(engine)
add_subdirectory(logic)
add_subdirectory(api)

foreach(kind STATIC SHARED)
  string(TOLOWER sudoku_${kind} library)
  add_library(${library} ${kind} $<TARGET_OBJECTS:sudoku_objects>)
  target_include_directories(${library} INTERFACE ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(${library} PRIVATE Threads::Threads)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME sudoku
                        ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
                        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
set_target_properties(sudoku_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)

# Files and threads serve the command alone, so that libsudoku carries none of their dependencies.
add_library(sudoku_io STATIC)
target_link_libraries(sudoku_io PUBLIC sudoku_static sudoku_internal)
add_subdirectory(format)
add_subdirectory(batch)
