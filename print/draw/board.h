// Draws one board in a square. Digits are in proportion to the cell, and lines to the board.
#ifndef SUDOKU_PRINT_BOARD_H
#define SUDOKU_PRINT_BOARD_H

#include "pen.h"
#include "print/job.h"

// With `answered`, the card's solution takes the place of its pencil marks.
void sd_draw_board(Pen *pen, const Card *card, Rectangle square, bool answered);

#endif
