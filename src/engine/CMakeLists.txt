sudoku_add_folder(sudoku_objects)
add_subdirectory(lanes)
add_subdirectory(search)
