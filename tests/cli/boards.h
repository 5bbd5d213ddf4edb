// Boards that the command-line tests share, each with its final newline. All are of our own making.
#ifndef SUDOKU_TESTS_CLI_BOARDS_H
#define SUDOKU_TESTS_CLI_BOARDS_H

// One solution each.
#define GRID3 "1 2 0\n0 0 1\n0 0 0\n"
#define GRID3_SOLVED "1 2 3\n2 3 1\n3 1 2\n"
#define GRID4 "0 0 0 4\n1 0 0 0\n0 0 3 0\n0 2 0 0\n"
#define GRID4_SOLVED "2 3 1 4\n1 4 2 3\n4 1 3 2\n3 2 4 1\n"
#define LINE4 "...41.....3..2..\n"
#define LINE4_SOLVED "2314142341323241\n"
#define EASY "..6..231..4.6158.2.2.......4......6...2....8..6.5.874.....5..3.1.578...66..2.417.\n"
#define EASY_SOLVED                                                                                \
    "596842317347615892821397654458971263712463589963528741274156938135789426689234175\n"
#define HARD ".1.2..........9.....4.7....6..14...3.7.3..4.........98..7....8.3....1.69.68....3.\n"
#define HARD_SOLVED                                                                                \
    "913265847786419352254873916629148573875396421431752698197634285342581769568927134\n"

// Many solutions, and the first of them.
#define EMPTY ".................................................................................\n"
#define EMPTY_SOLVED                                                                               \
    "123456789456789123789123456214365897365897214897214365531642978642978531978531642\n"

// No solution. Only in the last do givens clash: r1c1 and r1c9.
#define GRID3_IMPOSSIBLE "1 2 0\n0 0 3\n0 0 0\n"
#define IMPOSSIBLE                                                                                 \
    "12345678.........9...............................................................\n"
#define CLASHING                                                                                   \
    "5.......5........................................................................\n"

// 80 cells.
#define SHORT "..6..231..4.6158.2.2.......4......6...2....8..6.5.874.....5..3.1.578...66..2.417\n"

#endif
