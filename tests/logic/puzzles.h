// Puzzles that the tests of rating share, without a final newline. All are of our own making.
#ifndef SUDOKU_TESTS_LOGIC_PUZZLES_H
#define SUDOKU_TESTS_LOGIC_PUZZLES_H

#define SMALL "...41.....3..2.."
#define SMALL_SOLVED "2314142341323241"

// Rated 7.2. Its steps 13 to 17 only eliminate.
#define CHAINED ".8............298..94.....5..271....6....3...8...9.1.3....57......16..4..5.248.6."

// A diagonal puzzle with one solution, which the techniques do not reach.
#define BEYOND "...8.5.....8.....72.........2......6......4......9..53.9..63..2...........3..7..."

#endif
