// Singles: a digit with one place left in a unit, and a cell with one candidate left.
#include "logic/finder.h"

enum { HIDDEN_SINGLE_IN_LINE = 15 };

static void offer_last_place(Logic *logic, Technique technique, int unit) {
    const Position *position = &logic->position;
    int digit = lowest_digit(position->lone[unit]);
    int cell = cell_at(position, unit, lowest_bit(places_of(position, unit, digit)));
    Step *step = draft(logic, technique, digit_bit(digit));
    if (technique == HIDDEN_SINGLE && !in_range(position->blocks, unit))
        step->rating = HIDDEN_SINGLE_IN_LINE;
    step->placement = candidate_at(cell, digit);
    draft_cell(logic, cell, PART_BODY);
    draft_unit(logic, unit);
    offer(logic, 0);
}

// Most steps of any puzzle come from here, so the scan gathers masks rather than branch by unit.
void sd_find_hidden_single(Logic *logic, Technique technique) {
    (void)technique;
    const Position *position = &logic->position;
    int first_single = -1;
    for (int start = 0; start < position->unit_count; start += 64) {
        int end = position->unit_count < start + 64 ? position->unit_count : start + 64;
        uint64_t singles = 0;
        uint64_t nearly_full = 0;
        for (int i = end - 1; i >= start; i--) {
            singles = 2 * singles + (position->lone[position->scan[i]] != 0);
            nearly_full = 2 * nearly_full + at_most_one(position->open[position->scan[i]]);
        }
        if (singles & nearly_full) {
            offer_last_place(logic, FULL_HOUSE,
                             position->scan[start + lowest_bit(singles & nearly_full)]);
            return;
        }
        if (singles && first_single < 0)
            first_single = position->scan[start + lowest_bit(singles)];
    }
    if (first_single >= 0)
        offer_last_place(logic, HIDDEN_SINGLE, first_single);
}

void sd_find_naked_single(Logic *logic, Technique technique) {
    const Position *position = &logic->position;
    for (int cell = 0; cell < position->cell_count; cell++) {
        DigitSet digits = position->candidates[cell];
        if (!exactly_one(digits))
            continue;
        draft(logic, technique, digits)->placement = candidate_at(cell, lowest_digit(digits));
        draft_cell(logic, cell, PART_BODY);
        if (offer(logic, 0))
            return;
    }
}
