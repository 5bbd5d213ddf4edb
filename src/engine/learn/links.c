// Lays out what follows from each literal, so that propagation only has to copy it.
#include <stdlib.h>

#include "engine/learn/state.h"

_Static_assert(MAX_GROUPS_OF_VARIABLE <= UINT8_MAX, "a byte counts losses");
_Static_assert(4 * MAX_CELLS * MAX_ORDER <= UINT32_MAX >> COUNT_BITS,
               "a tally can name any literal");

static void count_links(Effects *effects, const Literal *members, uint32_t size) {
    for (uint32_t i = 0; i < size; i++) {
        if (size > LARGEST_SPELLED_OUT)
            effects[members[i]].crowded = true;
        else
            effects[members[i]].implied += (uint16_t)(size - 1);
        if (size == 2)
            effects[negated(members[i])].implied++;
        else if (size > 2)
            effects[negated(members[i])].losses++;
    }
}

// Each run is filled from its end, which leaves `start` at its beginning.
static void list_implications(Learner *learner, const Literal *members, uint32_t size) {
    for (uint32_t i = 0; i < size; i++) {
        uint32_t *implied = learner->links + (learner->effects[members[i]].start -= size - 1);
        for (uint32_t rival = 0; rival < size - 1; rival++)
            implied[rival] = negated(members[rival + (rival >= i)]);
        if (size == 2)
            learner->links[--learner->effects[negated(members[i])].start] = members[1 - i];
    }
}

static void list_losses(Learner *learner, uint32_t group, const Literal *members, uint32_t size) {
    for (uint32_t i = 0; i < size; i++) {
        learner->links[--learner->effects[negated(members[i])].start] = group;
        learner->tallies[group] += share_of(members[i]);
    }
}

size_t sd_link_literals(Learner *learner) {
    const Formula *formula = &learner->formula;
    const uint32_t *starts = formula->starts;
    for (uint32_t group = 0; group < formula->group_count; group++)
        count_links(learner->effects, formula->members + starts[group], size_of(formula, group));
    uint32_t total = 0;
    for (Literal literal = 0; literal < 2 * formula->variable_count; literal++) {
        Effects *effects = &learner->effects[literal];
        effects->start = total += (uint32_t)effects->implied + effects->losses;
    }
    learner->links = calloc(total + LINK_BLOCK, sizeof *learner->links);
    learner->out_of_memory |= !learner->links;
    for (uint32_t group = 0; learner->links && group < formula->group_count; group++)
        if (size_of(formula, group) > 2)
            list_losses(learner, group, formula->members + starts[group], size_of(formula, group));
    for (uint32_t group = 0; learner->links && group < formula->group_count; group++)
        if (size_of(formula, group) <= LARGEST_SPELLED_OUT)
            list_implications(learner, formula->members + starts[group], size_of(formula, group));
    return total;
}
