// A layout as text, in the forms that the options and the readers take.
#include "format/write/formats.h"

void sd_write_box(Buffer *out, const Layout *layout) {
    if (layout->box.rows)
        sd_buffer_printf(out, "%dx%d", layout->box.rows, layout->box.columns);
    else
        sd_buffer_puts(out, "none");
}

void sd_write_regions(Buffer *out, const Layout *layout) {
    static const char labels[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_%";
    for (int cell = 0; layout->jigsaw && cell < layout->order * layout->order; cell++)
        sd_buffer_put(out, labels[layout->regions[cell]]);
}

void sd_write_layout_options(Buffer *out, const Layout *layout) {
    size_t start = out->size;
    if (layout->jigsaw) {
        sd_buffer_puts(out, "--regions ");
        sd_write_regions(out, layout);
    } else if (!same_box(layout->box, sd_default_box(layout->order))) {
        sd_buffer_puts(out, "--box ");
        sd_write_box(out, layout);
    }
    if (layout->diagonal)
        sd_buffer_puts(out, out->size > start ? " --diagonal" : "--diagonal");
}
