find_package(cmocka REQUIRED)

# Every tests/FOLDER/test_NAME.c is a cmocka program: the CTest test FOLDER.NAME, labelled FOLDER.
file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC sudoku_static sudoku_internal ${CMOCKA_LIBRARIES})

file(GLOB programs CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c)
foreach(program ${programs})
  string(REGEX MATCH "^(.*)/test_(.*)\\.c$" matched ${program})
  set(folder ${CMAKE_MATCH_1})
  set(name ${folder}.${CMAKE_MATCH_2})
  add_executable(${name} ${program})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 300)
endforeach()
