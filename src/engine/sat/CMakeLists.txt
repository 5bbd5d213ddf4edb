if(SUDOKU_CORE)
  target_sources(sudoku_objects PRIVATE missing.c)
  return()
endif()

enable_language(CXX)
find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)
find_library(CADICAL_LIBRARY cadical REQUIRED)
target_sources(sudoku_objects PRIVATE sat.c)

add_library(sudoku_cadical OBJECT cadical.cpp)
target_link_libraries(sudoku_cadical PRIVATE sudoku_internal)
target_include_directories(sudoku_cadical SYSTEM PRIVATE ${CADICAL_INCLUDE_DIR})
set_target_properties(sudoku_cadical PROPERTIES CXX_STANDARD 11 CXX_VISIBILITY_PRESET hidden)

# CMake links whatever holds a C++ object with the C++ compiler, which a C project has not enabled.
# A copy of the object has no language, so libsudoku stays a C library that names a runtime.
set(adapter ${CMAKE_CURRENT_BINARY_DIR}/cadical${CMAKE_CXX_OUTPUT_EXTENSION})
add_custom_command(OUTPUT ${adapter}
                   COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_OBJECTS:sudoku_cadical> ${adapter}
                   DEPENDS sudoku_cadical $<TARGET_OBJECTS:sudoku_cadical>)
add_custom_target(sudoku_adapter DEPENDS ${adapter})

set(runtime stdc++)
if("c++" IN_LIST CMAKE_CXX_IMPLICIT_LINK_LIBRARIES)
  set(runtime c++)
endif()
set_target_properties(sudoku_objects PROPERTIES SAT_RUNTIME ${runtime})

# Loading the shared runtime would take longer than all the rest of a short run of the program.
find_library(SUDOKU_STATIC_RUNTIME libstdc++.a HINTS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
if(SUDOKU_STATIC_RUNTIME AND runtime STREQUAL "stdc++" AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(in_program $<STREQUAL:$<TARGET_PROPERTY:NAME>,sudoku_cli>)
  set(runtime $<IF:${in_program},${SUDOKU_STATIC_RUNTIME},stdc++> $<${in_program}:-static-libgcc>
              $<${in_program}:-Wl,--gc-sections>)
endif()

set_target_properties(sudoku_objects PROPERTIES SAT_ADAPTER ${adapter}
                      SAT_LIBRARIES "${CADICAL_LIBRARY};${runtime};m")
