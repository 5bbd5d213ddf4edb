#include "logic/trials.h"

#include <assert.h>

#include "logic/sets.h"

// One candidate assumed, and the one or two other cells of its group.
typedef struct Trial {
    Buffer *out;
    const Shape *shape;
    const char *symbols;
    const Step *step;
    Candidate assumed;
    int count;
    PatternCell others[2];
} Trial;

static bool share_a_unit(const Shape *shape, int cell, int other) {
    for (int i = 0; i < peer_count(shape, cell); i++)
        if (peers_of_cell(shape, cell)[i] == other)
            return true;
    return false;
}

static void gather_others(Trial *trial) {
    for (int i = 0; i < trial->step->cell_count; i++) {
        PatternCell cell = trial->step->cells[i];
        if (cell.part != PART_BODY || cell.cell == trial->assumed.cell)
            continue;
        if (share_a_unit(trial->shape, cell.cell, trial->assumed.cell))
            cell.candidates &= ~digit_bit(trial->assumed.digit);
        assert(trial->count < 2);
        trial->others[trial->count++] = cell;
    }
}

static int witness_emptied(const Step *step, DigitSet taken) {
    const PatternCell *cell = step->cells;
    while (cell->part != PART_WING || cell->candidates & ~taken) {
        cell++;
        assert(cell < step->cells + step->cell_count);
    }
    return cell->cell;
}

static void say_other_cells(const Trial *trial) {
    for (int i = 0; i < trial->count; i++) {
        sd_buffer_puts(trial->out, i ? " and " : "");
        sd_word_cell(trial->out, trial->shape, trial->others[i].cell);
    }
}

// With one other cell, `second` repeats `first`.
static void say_choice(const Trial *trial, int first, int second) {
    DigitSet taken = digit_bit(trial->assumed.digit) | digit_bit(first) | digit_bit(second);
    sd_word_digit(trial->out, trial->symbols, first);
    if (trial->count == 2) {
        sd_buffer_puts(trial->out, " and ");
        sd_word_digit(trial->out, trial->symbols, second);
    }
    sd_buffer_puts(trial->out, " (emptying ");
    sd_word_cell(trial->out, trial->shape, witness_emptied(trial->step, taken));
    sd_buffer_put(trial->out, ')');
}

// Tells whether there was any.
static bool say_choices(const Trial *trial) {
    const PatternCell *others = trial->others;
    bool differ = trial->count == 2 && share_a_unit(trial->shape, others[0].cell, others[1].cell);
    bool any = false;
    for (DigitSet firsts = others[0].candidates; firsts;) {
        int first = take_digit(&firsts);
        DigitSet seconds = trial->count == 2 ? others[1].candidates : digit_bit(first);
        for (seconds &= ~(differ ? digit_bit(first) : 0); seconds; any = true) {
            sd_buffer_puts(trial->out, any ? ", or " : " would be ");
            say_choice(trial, first, take_digit(&seconds));
        }
    }
    return any;
}

void sd_word_trials(Buffer *out, const Shape *shape, const char *symbols, const Step *step) {
    for (int i = 0; i < step->elimination_count; i++) {
        Trial trial = {.out = out,
                       .shape = shape,
                       .symbols = symbols,
                       .step = step,
                       .assumed = step->eliminations[i]};
        gather_others(&trial);
        sd_buffer_puts(out, "If ");
        sd_word_cell(out, shape, trial.assumed.cell);
        sd_buffer_puts(out, " is ");
        sd_word_digit(out, symbols, trial.assumed.digit);
        sd_buffer_puts(out, ", then ");
        say_other_cells(&trial);
        sd_buffer_puts(out, say_choices(&trial) ? ". " : " would need the same digit. ");
    }
}
