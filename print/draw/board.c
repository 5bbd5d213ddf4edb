// From the back: shading, thin rules, walls, digits. A wall stands wherever two neighbours lie in
// different blocks, which serves boxes, jigsaws and Latin squares alike.
#include "board.h"

#include <math.h>
#include <string.h>

#include "format/writer.h"

typedef struct Board {
    Pen *pen;
    const Card *card;
    int order;
    double x, y, cell_size;
    uint64_t scattered; // a bit for each region that lies in several pieces
} Board;

static Rectangle square_of(const Board *board, int cell) {
    int row = cell / board->order, column = cell % board->order;
    double size = board->cell_size;
    return (Rectangle){board->x + column * size, board->y + row * size, size, size};
}

static void shade_diagonals(const Board *board) {
    int order = board->order;
    for (int cell = 0; cell < order * order; cell++) {
        int row = cell / order, column = cell % order;
        Rectangle square = square_of(board, cell);
        if (row == column || row + column == order - 1)
            cairo_rectangle(board->pen->cairo, square.x, square.y, square.width, square.height);
    }
    sd_pen_ink(board->pen, INK_SHADE);
    cairo_fill(board->pen->cairo);
}

// Adds part of the line above a row or, if `upright`, left of a column, to the path.
static void trace(const Board *board, bool upright, int line, int from, int to) {
    double size = board->cell_size;
    cairo_move_to(board->pen->cairo, board->x + (upright ? line : from) * size,
                  board->y + (upright ? from : line) * size);
    cairo_line_to(board->pen->cairo, board->x + (upright ? line : to) * size,
                  board->y + (upright ? to : line) * size);
}

static bool is_wall(const Board *board, bool upright, int line, int along) {
    int cell = upright ? along * board->order + line : line * board->order + along;
    int neighbour = cell - (upright ? 1 : board->order);
    const Layout *layout = &board->card->layout;
    return sd_layout_block(layout, cell) != sd_layout_block(layout, neighbour);
}

// Each unbroken stretch is one stroke, since a viewer may show a seam where two strokes meet.
static void trace_walls(const Board *board, bool upright, int line) {
    for (int from = 0, to = 0; from < board->order; from = ++to) {
        while (to < board->order && is_wall(board, upright, line, to))
            to++;
        if (to > from)
            trace(board, upright, line, from, to);
    }
}

static void draw_lines(const Board *board) {
    double side = board->order * board->cell_size;
    double wall = fmin(1 + side / 240, board->cell_size / 7);
    for (int line = 1; line < board->order; line++) {
        trace(board, false, line, 0, board->order);
        trace(board, true, line, 0, board->order);
    }
    sd_pen_stroke(board->pen, INK_RULE, wall * 0.3);
    for (int line = 1; line < board->order; line++) {
        trace_walls(board, false, line);
        trace_walls(board, true, line);
    }
    cairo_rectangle(board->pen->cairo, board->x, board->y, side, side);
    cairo_set_line_cap(board->pen->cairo, CAIRO_LINE_CAP_SQUARE);
    sd_pen_stroke(board->pen, INK_BLACK, wall);
    cairo_set_line_cap(board->pen->cairo, CAIRO_LINE_CAP_BUTT);
}

// Marks every cell that can be reached from the first without crossing a wall.
static void flood(const Layout *layout, int first, bool *reached) {
    int order = layout->order, pending[MAX_CELLS], count = 0;
    reached[first] = true;
    pending[count++] = first;
    while (count) {
        int cell = pending[--count], column = cell % order;
        int neighbours[] = {cell - order, cell + order, column ? cell - 1 : -1,
                            column + 1 < order ? cell + 1 : -1};
        for (size_t i = 0; i < G_N_ELEMENTS(neighbours); i++) {
            int next = neighbours[i];
            if (next < 0 || next >= order * order || reached[next] ||
                layout->regions[next] != layout->regions[first])
                continue;
            reached[next] = true;
            pending[count++] = next;
        }
    }
}

static uint64_t region_bit(const Layout *layout, int cell) {
    return (uint64_t)1 << layout->regions[cell] % MAX_ORDER;
}

static uint64_t scattered_regions(const Layout *layout) {
    bool reached[MAX_CELLS] = {false};
    uint64_t seen = 0, scattered = 0;
    for (int cell = 0; layout->jigsaw && cell < layout->order * layout->order; cell++) {
        if (reached[cell])
            continue;
        scattered |= seen & region_bit(layout, cell);
        seen |= region_bit(layout, cell);
        flood(layout, cell, reached);
    }
    return scattered;
}

// Walls cannot show which pieces belong together, so their cells share a tag: a to z, then a', a''.
static void tag_scattered_regions(const Board *board) {
    const Layout *layout = &board->card->layout;
    sd_pen_letter(board->pen, (Lettering){board->cell_size * 0.22, false, INK_MUTED});
    for (int cell = 0; cell < board->order * board->order; cell++) {
        if (!(board->scattered & region_bit(layout, cell)))
            continue;
        int rank = bit_count(board->scattered & (region_bit(layout, cell) - 1));
        char tag[] = {(char)('a' + rank % 26), '\'', '\'', '\0'};
        tag[1 + rank / 26] = '\0';
        Rectangle square = square_of(board, cell);
        sd_pen_write(board->pen, tag, square.x + square.width * 0.08,
                     square.y + square.height * 0.24, 0);
    }
}

static void draw_digit(const Board *board, int digit, Rectangle room) {
    sd_pen_centre(board->pen, sd_spell_digit(&board->card->alphabet, digit).text,
                  room.x + room.width / 2, room.y + room.height / 2);
}

// The size of font at which any digit sits well in a square of this side.
static double digit_size(const Board *board, double side) {
    bool two_figures = !*board->card->alphabet.symbols && board->order > 9;
    return side * (two_figures ? 0.56 : 0.62);
}

// The givens, or else the rest of the solution.
static void draw_digits(const Board *board, bool given) {
    const Card *card = board->card;
    const uint8_t *digits = given ? card->cells : card->solution;
    sd_pen_letter(board->pen, (Lettering){digit_size(board, board->cell_size), given,
                                          given ? INK_BLACK : INK_ANSWER});
    for (int cell = 0; cell < board->order * board->order; cell++)
        if (digits[cell] && (given || !card->cells[cell]))
            draw_digit(board, digits[cell], square_of(board, cell));
}

// A digit has the same spot in every cell. Marks that rule nothing out are not worth their ink.
static void draw_marks(const Board *board) {
    int across = (int)ceil(sqrt(board->order)), down = (board->order + across - 1) / across;
    double padding = board->cell_size * (board->scattered ? 0.2 : 0.07);
    double inside = board->cell_size - 2 * padding;
    double width = inside / across, height = inside / down;
    sd_pen_letter(board->pen, (Lettering){digit_size(board, width * 1.4), false, INK_MUTED});
    for (int cell = 0; cell < board->order * board->order; cell++) {
        DigitSet marks;
        memcpy(&marks, (const char *)board->card->marks + (size_t)cell * sizeof marks,
               sizeof marks);
        marks &= all_digits(board->order);
        if (board->card->cells[cell] || marks == all_digits(board->order))
            continue;
        Rectangle square = square_of(board, cell);
        for (; marks; marks &= marks - 1) {
            int row = lowest_bit(marks) / across, column = lowest_bit(marks) % across;
            draw_digit(board, lowest_digit(marks),
                       (Rectangle){square.x + padding + column * width,
                                   square.y + padding + row * height, width, height});
        }
    }
}

static void draw_gap(const Pen *pen, Rectangle square) {
    cairo_set_dash(pen->cairo, (double[]){4}, 1, 0);
    cairo_rectangle(pen->cairo, square.x, square.y, square.width, square.height);
    sd_pen_stroke(pen, INK_RULE, 0.8);
    cairo_set_dash(pen->cairo, NULL, 0, 0);
}

void sd_draw_board(Pen *pen, const Card *card, Rectangle square, bool answered) {
    if (!card->cells) {
        draw_gap(pen, square);
        return;
    }
    int order = card->layout.order;
    Board board = {pen,
                   card,
                   order,
                   square.x,
                   square.y,
                   square.width / order,
                   scattered_regions(&card->layout)};
    if (card->layout.diagonal)
        shade_diagonals(&board);
    draw_lines(&board);
    tag_scattered_regions(&board);
    draw_digits(&board, true);
    if (answered && card->solution)
        draw_digits(&board, false);
    else if (card->marks)
        draw_marks(&board);
}
