// Locked candidates: if all of a digit's places in one unit (the base) lie in another (the cover),
// the rest of the cover cannot have it. Pointing has a block for its base, claiming a line. The
// direct forms place the hidden single that this leaves, and eliminate nothing.
#include "logic/finder.h"

typedef struct Lock {
    Technique technique;
    int digit, base, cover;
} Lock;

static Step *draft_lock(Logic *logic, Lock lock) {
    Step *step = draft(logic, lock.technique, digit_bit(lock.digit));
    draft_places(logic, lock.base, places_of(&logic->position, lock.base, lock.digit), PART_BODY);
    draft_unit(logic, lock.base);
    draft_unit(logic, lock.cover);
    return step;
}

static bool offer_single_left(Logic *logic, Lock lock, UnitRange bases) {
    const Position *position = &logic->position;
    for (int unit = bases.first; unit < bases.end; unit++) {
        uint64_t places = places_of(position, unit, lock.digit);
        uint64_t lost =
            places & overlap(position, unit, lock.cover) & ~overlap(position, unit, lock.base);
        if (!lost || !exactly_one(places & ~lost))
            continue;
        int cell = cell_at(position, unit, lowest_bit(places & ~lost));
        draft_lock(logic, lock)->placement = candidate_at(cell, lock.digit);
        draft_unit(logic, unit);
        if (offer(logic, 0))
            return true;
    }
    return false;
}

static bool offer_lock(Logic *logic, Lock lock, UnitRange bases) {
    const Position *position = &logic->position;
    uint64_t outside =
        places_of(position, lock.cover, lock.digit) & ~overlap(position, lock.cover, lock.base);
    if (!outside)
        return false;
    if (lock.technique == DIRECT_POINTING || lock.technique == DIRECT_CLAIMING)
        return offer_single_left(logic, lock, bases);
    draft_lock(logic, lock);
    eliminate_at(logic, lock.cover, outside, digit_bit(lock.digit));
    return offer(logic, 0);
}

static bool find_between(Logic *logic, Technique technique, UnitRange bases, UnitRange covers) {
    const Position *position = &logic->position;
    if (covers.first == covers.end)
        return false;
    for (int digit = 1; digit <= position->order; digit++) {
        for (int base = bases.first; base < bases.end; base++) {
            uint64_t places = places_of(position, base, digit);
            int cover = at_most_one(places) ? -1 : unit_around(position, base, places, covers);
            if (cover >= 0 && offer_lock(logic, (Lock){technique, digit, base, cover}, bases))
                return true;
        }
    }
    return false;
}

void sd_find_locked(Logic *logic, Technique technique) {
    const Position *position = &logic->position;
    const UnitRange lines[] = {position->columns, position->rows, position->diagonals};
    bool pointing = technique == POINTING || technique == DIRECT_POINTING;
    for (int kind = 0; kind < 3; kind++)
        if (pointing ? find_between(logic, technique, position->blocks, lines[kind])
                     : find_between(logic, technique, lines[kind], position->blocks))
            return;
}
