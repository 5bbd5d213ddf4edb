add_executable(sudoku_cli)
sudoku_add_folder(sudoku_cli)
target_link_libraries(sudoku_cli PRIVATE sudoku_io)
set_target_properties(sudoku_cli PROPERTIES OUTPUT_NAME sudoku
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
