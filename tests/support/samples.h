// Small boards for the format tests, each as a line and as rows.
#ifndef SUDOKU_TESTS_SAMPLES_H
#define SUDOKU_TESTS_SAMPLES_H

#define THREE "12...1..."
#define THREE_ROWS "1 2 0\n0 0 1\n0 0 0\n"
#define FOUR "..2.1......4.3.."
#define FOUR_ROWS "0 0 2 0\n1 0 0 0\n0 0 0 4\n0 3 0 0\n"

#define NINE_HEAD "..89.6...9........2....4.8...5.6...4..61"
#define NINE_TAIL "9..51....5....1..9.4..8...3..9.35.4.8.1."
#define NINE NINE_HEAD "." NINE_TAIL
#define NINE_SOLVED                                                                                \
    "578916342943287651261354789795863124436129875182745963617592438824631597359478216"
#define OTHER_NINE                                                                                 \
    "16.5............5...7.36.....395..7..7....1..4.6.13....8....9.75..8...4...1......"

#define NINE_BAND_1 "008906000\n900000000\n200004080\n"
#define NINE_BAND_2 "005060004\n006109005\n100005000\n"
#define NINE_BAND_3 "010090400\n800030090\n350408010\n"
#define NINE_ROWS NINE_BAND_1 NINE_BAND_2 NINE_BAND_3

#endif
