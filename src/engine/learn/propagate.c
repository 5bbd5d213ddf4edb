// Unit propagation. Groups are cheap and go first; a literal's clauses are visited only when the
// groups have nothing left. Every change to a group's mask is logged, so that it can be undone.
//
// Nearly every test here is a coin toss to the branch predictor. So groups are worked in waves of
// flat loops, which write whether or not it is needed, and move their cursor on only if it was.
#include "engine/learn/state.h"

// False if the literal is false.
static inline bool force(Learner *restrict learner, Literal literal, Cause cause) {
    int8_t value = learner->values[literal];
    if (!value)
        assign(learner, literal, cause);
    return value >= 0;
}

// A true member makes the others false.
static inline bool meet_groups(Learner *restrict learner, const Seat *end) {
    const uint32_t *starts = learner->formula->starts;
    for (const Seat *seat = learner->won; seat < end; seat++) {
        uint64_t *open = &learner->open[*seat / MAX_ORDER];
        uint64_t rivals = *open & ~((uint64_t)1 << *seat % MAX_ORDER);
        const Literal *members = learner->pool + starts[*seat / MAX_ORDER];
        Literal winner = members[*seat % MAX_ORDER];
        Cause cause = {learner->literals_start + negated(winner), 1};
        learner->changes[learner->change_count++] = (Change){open, *open};
        *open = 0;
        for (; rivals; rivals &= rivals - 1) {
            Literal rival = members[lowest_bit(rivals)];
            if (force(learner, negated(rival), cause))
                continue;
            learner->pool[learner->pair_start] = negated(winner);
            learner->pool[learner->pair_start + 1] = negated(rival);
            learner->conflict = (Cause){learner->pair_start, 2};
            return false;
        }
    }
    return true;
}

// A false member may leave a group with one other. Such seats overwrite the lost ones.
static inline bool narrow_groups(Learner *restrict learner, const Seat *end) {
    for (const Seat *seat = learner->lost; seat < end; seat++) {
        uint64_t *open = &learner->open[*seat / MAX_ORDER];
        learner->changes[learner->change_count++] = (Change){open, *open};
        *open &= ~((uint64_t)1 << *seat % MAX_ORDER);
    }
    Seat *lone = learner->lost;
    const Change *change = learner->changes + learner->change_count - (end - learner->lost);
    for (const Seat *next = learner->lost; next < end; next++, change++) {
        Seat seat = *next;
        uint64_t left = change->before & ~((uint64_t)1 << seat % MAX_ORDER);
        *lone = seat / MAX_ORDER * MAX_ORDER + (uint32_t)lowest_bit(left | (uint64_t)1 << 63);
        lone += (left ^ (left - 1)) > left - 1; // exactly one bit
    }
    for (const Seat *seat = learner->lost; seat < lone; seat++) {
        const uint32_t *start = &learner->formula->starts[*seat / MAX_ORDER];
        Cause cause = {start[0], start[1] - start[0]};
        if (!force(learner, learner->pool[cause.start + *seat % MAX_ORDER], cause)) {
            learner->conflict = cause;
            return false;
        }
    }
    return true;
}

// Works the trail from `next` to its end, wave after wave.
static bool settle_groups(Learner *restrict learner, uint32_t next) {
    while (next < learner->trail_size) {
        Seat *won = learner->won;
        Seat *lost = learner->lost;
        for (; next < learner->trail_size; next++) {
            const Seats *own = &learner->seats[learner->trail[next]];
            const Seats *opposite = &learner->seats[negated(learner->trail[next])];
            memcpy(won, own, sizeof *own);
            memcpy(lost, opposite, sizeof *opposite);
            won += own->count;
            lost += opposite->count;
        }
        if (!meet_groups(learner, won) || !narrow_groups(learner, lost))
            return false;
    }
    return true;
}

// Visits the clauses that watch a literal which has become false.
static bool visit_clauses(Learner *learner, Literal literal) {
    const int8_t *values = learner->values;
    Watches *watches = &learner->watches[literal];
    Watch *items = watches->items;
    uint32_t count = watches->size;
    uint32_t kept = 0;
    bool possible = true;
    for (uint32_t i = 0; i < count; i++) {
        Watch seen = items[kept++] = items[i];
        if (values[seen.blocker] > 0 || !possible)
            continue;
        Literal *clause = learner->pool + seen.start;
        Literal other = clause[0] ^ clause[1] ^ literal;
        items[kept - 1].blocker = other;
        if (values[other] > 0)
            continue;
        uint32_t size = clause[CLAUSE_SIZE];
        uint32_t next = 2;
        while (next < size && values[clause[next]] < 0)
            next++;
        if (next < size && values[clause[next]] > 0) {
            items[kept - 1].blocker = clause[next];
        } else if (next < size) {
            clause[0] = other;
            clause[1] = clause[next];
            clause[next] = literal;
            watch(learner, clause[1], (Watch){other, seen.start});
            kept--;
        } else if (!values[other]) {
            assign(learner, other, (Cause){seen.start, size});
        } else {
            learner->conflict = (Cause){seen.start, size};
            possible = false;
        }
    }
    learner->work += count;
    watches->size = kept;
    return possible;
}

bool sd_propagate(Learner *learner) {
    for (uint32_t settled = learner->propagated; settled < learner->trail_size;) {
        if (!settle_groups(learner, settled))
            return false;
        settled = learner->trail_size;
        Literal *watched = learner->lesson;
        for (; learner->propagated < settled; learner->propagated++) {
            *watched = negated(learner->trail[learner->propagated]);
            watched += learner->watches[*watched].size > 0;
        }
        for (const Literal *literal = learner->lesson; literal < watched; literal++)
            if (!visit_clauses(learner, *literal))
                return false;
    }
    return true;
}

void sd_backjump(Learner *restrict learner, uint32_t level) {
    if (learner->level <= level)
        return;
    Level first_undone = learner->levels[level + 1];
    for (uint32_t i = first_undone.trail_size; i < learner->trail_size; i++) {
        Literal literal = learner->trail[i];
        uint32_t variable = variable_of(literal);
        memset(&learner->values[2 * variable], 0, 2);
        learner->ranks[variable] = rank_of(learner->variables[variable].activity);
    }
    for (uint32_t i = learner->change_count; i-- > first_undone.change_count;)
        *learner->changes[i].mask = learner->changes[i].before;
    learner->work += learner->trail_size - first_undone.trail_size;
    learner->trail_size = learner->propagated = first_undone.trail_size;
    learner->change_count = first_undone.change_count;
    learner->level = level;
}
