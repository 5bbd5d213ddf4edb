// Colours and text. All lengths are points, and text is unhinted, so that a page is laid out the
// same in every type of file. Text is never read as markup.
#ifndef SUDOKU_PRINT_PEN_H
#define SUDOKU_PRINT_PEN_H

#include <pango/pangocairo.h>

#include "base/buffer.h"

// As 0xRRGGBB. Whatever differs in colour also differs in grey, for a printer without any.
typedef enum Ink {
    INK_BLACK = 0x111111,
    INK_MUTED = 0x5c5c5c,
    INK_RULE = 0x8c8c8c,
    INK_SHADE = 0xe2e2e2,
    INK_PAPER = 0xffffff,
    INK_ANSWER = 0x1f5fbf,
    INK_FAULT = 0xb3261e,
} Ink;

typedef struct Rectangle {
    double x, y, width, height;
} Rectangle;

typedef struct Lettering {
    double size;
    bool bold;
    Ink ink;
} Lettering;

typedef struct Pen {
    cairo_t *cairo;
    PangoLayout *text;
    Ink ink; // of the text
} Pen;

Pen sd_pen_new(cairo_surface_t *surface);
void sd_pen_free(Pen *pen);

void sd_pen_ink(const Pen *pen, Ink ink);
void sd_pen_letter(Pen *pen, Lettering lettering);

// Strokes the current path.
void sd_pen_stroke(const Pen *pen, Ink ink, double width);

// One line on a baseline. `anchor` is the share of its width that lies left of `x`.
void sd_pen_write(const Pen *pen, const char *text, double x, double baseline, double anchor);

// One line, with the middle of its capitals and figures on a point.
void sd_pen_centre(const Pen *pen, const char *text, double x, double y);

// Centred lines in the middle of a rectangle, wrapped and made smaller until the whole text fits.
// False, with nothing drawn, if it would be too small to read.
bool sd_pen_fit(Pen *pen, const char *text, Lettering lettering, Rectangle room);

// Whether some character of the text is in no font. Lists the first few as "U+0E01 U+0E02".
bool sd_pen_lacks(const Pen *pen, const char *text, Buffer *list);

#endif
