# A user's project, in C alone. It takes libsudoku from the git URL in REPOSITORY if there is one,
# and else from an install.
cmake_minimum_required(VERSION 3.18)
project(consumer LANGUAGES C)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(sudoku GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(sudoku)
else()
  find_package(sudoku 0.1 REQUIRED)
  # As a second part of a large project would.
  find_package(sudoku REQUIRED)
endif()

add_executable(solve_shared solve.c)
target_link_libraries(solve_shared PRIVATE sudoku::sudoku)

add_executable(sat_status sat_status.c)
target_link_libraries(sat_status PRIVATE sudoku::sudoku)

add_executable(solve_static solve.c)
target_link_libraries(solve_static PRIVATE sudoku::static)
install(TARGETS solve_static)
