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

void sd_find_hidden_single(Logic *logic, Technique technique) {
    (void)technique;
    const Position *position = &logic->position;
    for (int word = 0; 64 * word < position->unit_count; word++) {
        for (uint64_t turns = position->nearly_full[word]; turns;) {
            int unit = position->scan[64 * word + take_bit(&turns)];
            if (position->lone[unit]) {
                offer_last_place(logic, FULL_HOUSE, unit);
                return;
            }
        }
    }
    for (int turn = 0; turn < position->unit_count; turn++) {
        if (position->lone[position->scan[turn]]) {
            offer_last_place(logic, HIDDEN_SINGLE, position->scan[turn]);
            return;
        }
    }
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
