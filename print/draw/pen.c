// One pango layout serves all text. Between calls it is one line of unlimited width.
#include "pen.h"

#include <string.h>

// Pango takes any other script from whichever installed font has it.
#define FAMILIES "Liberation Sans,Arimo,Helvetica,DejaVu Sans,sans-serif"

// The height of a figure, as a share of the font's size; near enough for all of those families.
static const double figure_height = 0.70;
static const double smallest_legible = 6;

Pen sd_pen_new(cairo_surface_t *surface) {
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    Pen pen = {cairo_create(surface), pango_layout_new(context), INK_BLACK};
    g_object_unref(context);
    pango_layout_set_wrap(pen.text, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_alignment(pen.text, PANGO_ALIGN_CENTER);
    sd_pen_letter(&pen, (Lettering){10, false, INK_BLACK});
    return pen;
}

void sd_pen_free(Pen *pen) {
    g_object_unref(pen->text);
    cairo_destroy(pen->cairo);
}

void sd_pen_ink(const Pen *pen, Ink ink) {
    cairo_set_source_rgb(pen->cairo, (ink >> 16) / 255.0, (ink >> 8 & 0xff) / 255.0,
                         (ink & 0xff) / 255.0);
}

void sd_pen_letter(Pen *pen, Lettering lettering) {
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, FAMILIES);
    pango_font_description_set_weight(font,
                                      lettering.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font, lettering.size * PANGO_SCALE);
    pango_layout_set_font_description(pen->text, font);
    pango_font_description_free(font);
    pen->ink = lettering.ink;
}

void sd_pen_stroke(const Pen *pen, Ink ink, double width) {
    sd_pen_ink(pen, ink);
    cairo_set_line_width(pen->cairo, width);
    cairo_stroke(pen->cairo);
}

static Rectangle measure(const Pen *pen) {
    int width, height;
    pango_layout_get_size(pen->text, &width, &height);
    return (Rectangle){0, 0, pango_units_to_double(width), pango_units_to_double(height)};
}

static void show(const Pen *pen, double left, double top) {
    sd_pen_ink(pen, pen->ink);
    cairo_move_to(pen->cairo, left, top);
    pango_cairo_show_layout(pen->cairo, pen->text);
    cairo_new_path(pen->cairo);
}

void sd_pen_write(const Pen *pen, const char *text, double x, double baseline, double anchor) {
    pango_layout_set_text(pen->text, text, -1);
    show(pen, x - anchor * measure(pen).width,
         baseline - pango_units_to_double(pango_layout_get_baseline(pen->text)));
}

void sd_pen_centre(const Pen *pen, const char *text, double x, double y) {
    int size = pango_font_description_get_size(pango_layout_get_font_description(pen->text));
    sd_pen_write(pen, text, x, y + pango_units_to_double(size) * figure_height / 2, 0.5);
}

bool sd_pen_fit(Pen *pen, const char *text, Lettering lettering, Rectangle room) {
    pango_layout_set_text(pen->text, text, -1);
    pango_layout_set_width(pen->text, pango_units_from_double(room.width));
    bool fits = false;
    while (!fits && lettering.size >= smallest_legible) {
        sd_pen_letter(pen, lettering);
        fits = measure(pen).height <= room.height;
        lettering.size--;
    }
    if (fits)
        show(pen, room.x, room.y + (room.height - measure(pen).height) / 2);
    pango_layout_set_width(pen->text, -1);
    return fits;
}

static void list_unknown(const PangoGlyphString *glyphs, Buffer *list) {
    enum { LONGEST_LIST = 50 };
    for (int i = 0; i < glyphs->num_glyphs && list->size < LONGEST_LIST; i++) {
        PangoGlyph glyph = glyphs->glyphs[i].glyph;
        char name[16];
        g_snprintf(name, sizeof name, "U+%04X", glyph & ~PANGO_GLYPH_UNKNOWN_FLAG);
        if ((glyph & PANGO_GLYPH_UNKNOWN_FLAG) && !strstr(sd_buffer_text(list), name))
            sd_buffer_printf(list, "%s%s", list->size ? " " : "", name);
    }
}

bool sd_pen_lacks(const Pen *pen, const char *text, Buffer *list) {
    pango_layout_set_text(pen->text, text, -1);
    for (GSList *line = pango_layout_get_lines_readonly(pen->text); line; line = line->next)
        for (GSList *run = ((PangoLayoutLine *)line->data)->runs; run; run = run->next)
            list_unknown(((PangoLayoutRun *)run->data)->glyphs, list);
    return pango_layout_get_unknown_glyphs_count(pen->text) > 0;
}
