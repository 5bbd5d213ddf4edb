// `pretty`: the board with its boxes or regions drawn, in ASCII so that it survives any mail or
// forum.
#include "format/write/formats.h"

typedef struct Drawing {
    Buffer *out;
    const Layout *layout;
    int order, cell_width;
} Drawing;

// The block of a cell; the world outside the board is a block of its own.
static int block_at(const Drawing *drawing, int row, int column) {
    if (row < 0 || column < 0 || row >= drawing->order || column >= drawing->order)
        return MAX_ORDER;
    return sd_layout_block(drawing->layout, row * drawing->order + column);
}

static bool wall_left(const Drawing *drawing, int row, int column) {
    return block_at(drawing, row, column - 1) != block_at(drawing, row, column);
}

static bool wall_above(const Drawing *drawing, int row, int column) {
    return block_at(drawing, row - 1, column) != block_at(drawing, row, column);
}

// A jigsaw leaves room for a wall between any two cells; boxes only where they have one.
static bool has_room_left(const Drawing *drawing, int column) {
    return drawing->layout->jigsaw || wall_left(drawing, 0, column);
}

static void repeat(Buffer *out, char symbol, int count) {
    while (count-- > 0)
        sd_buffer_put(out, symbol);
}

static char corner(const Drawing *drawing, int row, int column) {
    bool across = wall_above(drawing, row, column) || wall_above(drawing, row, column - 1);
    bool down = wall_left(drawing, row, column) || wall_left(drawing, row - 1, column);
    // Every wall that runs down is marked as a corner, so that this line never passes for a row.
    if (down)
        return '+';
    return across ? '-' : ' ';
}

static void draw_rule(const Drawing *drawing, int row) {
    for (int column = 0; column < drawing->order; column++) {
        char stroke = wall_above(drawing, row, column) ? '-' : ' ';
        if (has_room_left(drawing, column)) {
            sd_buffer_put(drawing->out, corner(drawing, row, column));
            sd_buffer_put(drawing->out, stroke);
        }
        repeat(drawing->out, stroke, drawing->cell_width + 1);
    }
    sd_buffer_puts(drawing->out, "+\n");
}

static void draw_row(const Drawing *drawing, const Alphabet *alphabet, const uint8_t *cells,
                     int row) {
    for (int column = 0; column < drawing->order; column++) {
        int digit = cells[row * drawing->order + column];
        if (has_room_left(drawing, column))
            sd_buffer_puts(drawing->out, wall_left(drawing, row, column) ? "| " : "  ");
        if (digit && !*alphabet->symbols)
            sd_buffer_printf(drawing->out, "%*d ", drawing->cell_width, digit);
        else
            sd_buffer_printf(drawing->out, "%*c ", drawing->cell_width,
                             digit ? alphabet->symbols[digit - 1] : '.');
    }
    sd_buffer_puts(drawing->out, "|\n");
}

void sd_write_pretty(Buffer *out, const Writer *writer, Puzzle board) {
    Drawing drawing = {out, writer->layout, writer->layout->order,
                       *writer->alphabet.symbols ? 1 : 2};
    for (int row = 0; row <= drawing.order; row++) {
        bool ruled = false;
        for (int column = 0; column < drawing.order; column++)
            ruled |= wall_above(&drawing, row, column);
        if (ruled)
            draw_rule(&drawing, row);
        if (row < drawing.order)
            draw_row(&drawing, &writer->alphabet, board.cells, row);
    }
}
