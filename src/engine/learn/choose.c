// What to decide next. Activity says where the conflicts are; of the variables that are nearly the
// most active, the best is one that sets off much whichever value it gets, since that splits the
// problem evenly, as look-ahead solvers do. Only speed depends on it.
#include "engine/learn/state.h"

// Ranks rise by 128 as activity doubles, so the shortlist reaches down to about 0.7 of the top
// activity.
enum { SHORTLIST_RANKS = 64, LONGEST_SHORTLIST = 32 };

// Negative if the variable has a value: its two literals' values are then not both zero.
static inline int16_t open_rank(const Learner *learner, size_t variable) {
    uint16_t both;
    memcpy(&both, learner->values + 2 * variable, sizeof both);
    return (int16_t)(learner->ranks[variable] | -(both != 0));
}

// Notes the highest open rank of each block, and returns the highest of all.
static int16_t find_peaks(Learner *restrict learner) {
    int16_t top = -1;
    for (size_t start = 0; start < learner->formula.variable_count; start += RANK_BLOCK) {
        int16_t peak = -1;
        for (size_t i = 0; i < RANK_BLOCK; i++) {
            int16_t rank = open_rank(learner, start + i);
            peak = (int16_t)(rank > peak ? rank : peak);
        }
        learner->peaks[start / RANK_BLOCK] = peak;
        top = (int16_t)(peak > top ? peak : top);
    }
    return top;
}

static size_t make_shortlist(const Learner *learner, int16_t least, uint32_t *list) {
    size_t count = 0;
    for (size_t start = 0; start < learner->formula.variable_count; start += RANK_BLOCK) {
        if (learner->peaks[start / RANK_BLOCK] < least)
            continue;
        uint8_t listed[RANK_BLOCK];
        for (size_t i = 0; i < RANK_BLOCK; i++)
            listed[i] = open_rank(learner, start + i) >= least;
        const uint8_t *end = listed + RANK_BLOCK;
        for (const uint8_t *at = listed; (at = memchr(at, 1, (size_t)(end - at))) != NULL; at++) {
            list[count++] = (uint32_t)(start + (size_t)(at - listed));
            if (count == LONGEST_SHORTLIST)
                return count;
        }
    }
    return count;
}

// About how much follows from a literal: the groups that it leaves small, and its implications,
// which count for less since many of them are true already.
static inline float impact_of(const Learner *learner, Literal literal) {
    Effects effects = learner->effects[literal];
    const uint32_t *groups = learner->links + effects.start + effects.implied;
    float impact = (float)(effects.implied + effects.crowded * LARGEST_SPELLED_OUT) / 8;
    for (size_t i = 0; i < effects.losses; i++) {
        float left = (float)(learner->tallies[groups[i]] & COUNT_MASK) - 1;
        impact += 1 / (left * left);
    }
    return impact;
}

bool sd_choose_variable(Learner *learner, uint32_t *chosen) {
    int16_t top = find_peaks(learner);
    if (top < 0)
        return false;
    uint32_t list[LONGEST_SHORTLIST];
    size_t count =
        make_shortlist(learner, (int16_t)(top > SHORTLIST_RANKS ? top - SHORTLIST_RANKS : 0), list);
    float best = -1;
    for (size_t i = 0; i < count; i++) {
        float score = learner->variables[list[i]].activity * impact_of(learner, 2 * list[i]) *
                      impact_of(learner, 2 * list[i] + 1);
        if (score > best) {
            best = score;
            *chosen = list[i];
        }
    }
    return true;
}
