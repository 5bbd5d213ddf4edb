// Lays a job out on pages. The answers follow on pages of their own, each where its puzzle was.
#ifndef SUDOKU_PRINT_PAGE_H
#define SUDOKU_PRINT_PAGE_H

#include "pen.h"
#include "print/job.h"

typedef struct Worksheet {
    Job job; // with `per_page` settled
    Packed cards;
    size_t card_count, puzzle_pages, pages;
    double width, height; // of the paper
} Worksheet;

// False unless the bytes are a whole job with at least one card.
bool sd_worksheet_plan(Worksheet *sheet, Packed packed);

// Pages count from 0 and are drawn in order; `next` keeps the place among the cards.
// False if the title does not fit.
bool sd_draw_page(Pen *pen, const Worksheet *sheet, size_t page, Packed *next);

#endif
