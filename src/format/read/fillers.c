// A line of dashes or of empty fields is a row of blanks in one file and a divider in the next.
// It is a row only where the other rows write their blanks the same way, and the rows add up.
#include "format/read/held.h"

// Boards that follow `lead` fillers and have `between` fillers between them.
typedef struct Spacing {
    size_t lead, between, boards, trail;
} Spacing;

static bool is_filler(const Held *line) {
    return line->row.kind == ROW_FILLER;
}

// Walks the kept lines; with `apply`, drops the fillers that lie outside the boards.
static bool try_spacing(HeldLines block, size_t order, Spacing *spacing, bool apply) {
    size_t kept = 0;
    size_t last_cells = 0;
    for (size_t i = 0; i < block.count; i++)
        if (!block.lines[i].dropped && ++kept && !is_filler(&block.lines[i]))
            last_cells = kept;
    size_t period = order + spacing->between;
    if (last_cells <= spacing->lead)
        return false;
    spacing->boards = (last_cells - spacing->lead + period - 1) / period;
    size_t end = spacing->lead + spacing->boards * period - spacing->between;
    if (end > kept)
        return false;
    spacing->trail = kept - end;
    size_t position = 0;
    for (size_t i = 0; i < block.count; i++) {
        Held *line = &block.lines[i];
        if (line->dropped)
            continue;
        bool outside = position < spacing->lead || position >= end ||
                       (position - spacing->lead) % period >= order;
        if (outside && !is_filler(line))
            return false;
        line->dropped = outside && apply;
        position++;
    }
    return true;
}

// False unless exactly one spacing explains the block, or it needs none.
static bool choose_spacing(HeldLines block, size_t order, Spacing *chosen) {
    enum { MOST_LEAD = 3, MOST_BETWEEN = 2 };
    size_t found[2] = {0, 0}; // without and with fillers between boards
    Spacing first[2];
    for (size_t between = 0; between <= MOST_BETWEEN; between++) {
        for (size_t lead = 0; lead <= MOST_LEAD; lead++) {
            Spacing spacing = {.lead = lead, .between = between};
            if (try_spacing(block, order, &spacing, false) && (!between || spacing.boards > 1) &&
                !found[between > 0]++)
                first[between > 0] = spacing;
        }
    }
    bool spaced = found[1] > 0;
    if (!found[spaced])
        return false;
    *chosen = first[spaced];
    return found[spaced] == 1 || (!chosen->lead && !chosen->trail);
}

void sd_settle_fillers(HeldLines block, Vote vote, const bool *blank_symbols) {
    size_t fillers = 0;
    size_t others = 0;
    bool dashes = false;
    for (size_t i = 0; i < block.count; i++) {
        Held *line = &block.lines[i];
        if (is_filler(line)) {
            line->dropped |= !blank_symbols[(unsigned char)line->row.filler] ||
                             !row_fits(&line->row, vote.reading, vote.order);
            dashes |= !line->dropped && line->row.filler;
        }
        fillers += !line->dropped && is_filler(line);
        others += !line->dropped && !is_filler(line);
    }
    size_t order = (size_t)vote.order;
    Spacing spacing;
    if (!fillers || !others)
        return;
    if (choose_spacing(block, order, &spacing)) {
        try_spacing(block, order, &spacing, true);
    } else if (dashes && others % order == 0) {
        for (size_t i = 0; i < block.count; i++)
            block.lines[i].dropped |= is_filler(&block.lines[i]);
    }
}
