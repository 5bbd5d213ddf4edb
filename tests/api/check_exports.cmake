# Fails unless LIBRARY exports exactly these names. A name that has been released stays for ever.
set(promised
    sudoku_cancel sudoku_canonical sudoku_count sudoku_count_many sudoku_error sudoku_explain
    sudoku_free sudoku_generate sudoku_new
    sudoku_next_step sudoku_rate sudoku_set sudoku_solve sudoku_solve_many sudoku_step_list
    sudoku_step_rating sudoku_step_text sudoku_version)

execute_process(COMMAND ${NM} --dynamic --defined-only ${LIBRARY} OUTPUT_VARIABLE table)
string(REGEX MATCHALL "[^ \n]+\n" exported "${table}")
list(TRANSFORM exported STRIP)
# The linker and the coverage runtime add names of their own.
list(FILTER exported EXCLUDE REGEX "^(_.*|mangle_path)$")
list(SORT exported)
if(NOT "${exported}" STREQUAL "${promised}")
  message(FATAL_ERROR "exported: ${exported}\npromised: ${promised}")
endif()
