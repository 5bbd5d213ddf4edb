// Makes and frees a learner. Only the pool and the watches grow after this.
#include <stdlib.h>

#include "engine/learn/state.h"

// With two to spare, for loops that write one past their last item.
static void *allocate(Learner *learner, size_t count, size_t size) {
    void *memory = calloc(count + 2, size);
    learner->out_of_memory |= !memory;
    return memory;
}

static void allocate_all(Learner *learner) {
    const Formula *formula = learner->formula;
    size_t variables = formula->variable_count;
    size_t members = formula->starts[formula->group_count];
    learner->seats = allocate(learner, 2 * variables, sizeof(Seats));
    learner->won = allocate(learner, members + MAX_GROUPS_OF_LITERAL, sizeof(Seat));
    learner->lost = allocate(learner, members + MAX_GROUPS_OF_LITERAL, sizeof(Seat));
    learner->open = allocate(learner, formula->group_count, sizeof(uint64_t));
    learner->pool = allocate(learner, learner->pool_capacity, sizeof(uint32_t));
    learner->watches = allocate(learner, 2 * variables, sizeof(Watches));
    learner->values = allocate(learner, 2 * variables, sizeof(int8_t));
    learner->variables = allocate(learner, variables, sizeof(Variable));
    learner->ranks = allocate(learner, variables + RANK_BLOCK, sizeof(int16_t));
    learner->trail = allocate(learner, variables, sizeof(Literal));
    learner->changes = allocate(learner, members, sizeof(Change));
    learner->levels = allocate(learner, variables, sizeof(Level));
    learner->marks = allocate(learner, variables, sizeof(uint8_t));
    learner->marked = allocate(learner, variables, sizeof(uint32_t));
    learner->lesson = allocate(learner, variables, sizeof(Literal));
}

static void list_seats(Learner *learner) {
    const Formula *formula = learner->formula;
    for (uint32_t group = 0; group < formula->group_count; group++) {
        for (uint32_t i = formula->starts[group]; i < formula->starts[group + 1]; i++) {
            Seats *seats = &learner->seats[formula->members[i]];
            seats->items[seats->count++] = group * MAX_ORDER + i - formula->starts[group];
        }
    }
}

// Until conflicts say otherwise, members of small groups are decided first.
static void open_groups(Learner *learner) {
    const Formula *formula = learner->formula;
    for (uint32_t group = 0; group < formula->group_count; group++) {
        uint32_t size = formula->starts[group + 1] - formula->starts[group];
        const Literal *members = formula->members + formula->starts[group];
        learner->open[group] = all_digits((int)size);
        for (uint32_t i = 0; i < size; i++)
            learner->variables[variable_of(members[i])].activity += 1 / (float)(size * size);
        if (size == 1 && !learner->values[*members])
            assign(learner, *members, (Cause){0});
    }
    for (uint32_t i = 0; i < formula->variable_count + RANK_BLOCK; i++) {
        bool open = i < formula->variable_count && !learner->values[2 * i];
        learner->ranks[i] = (int16_t)(open ? rank_of(learner->variables[i].activity) : -1);
    }
}

Learner *sd_learner_new(const Formula *formula) {
    Learner *learner = malloc(sizeof *learner);
    if (!learner)
        return NULL;
    *learner = (Learner){.formula = formula, .bump = 1};
    learner->literals_start = formula->starts[formula->group_count];
    learner->pair_start = learner->literals_start + 2 * formula->variable_count;
    learner->clauses_start = learner->pool_size = learner->pool_capacity = learner->pair_start + 2;
    allocate_all(learner);
    if (learner->out_of_memory || !sd_weigh_variables(learner)) {
        sd_learner_free(learner);
        return NULL;
    }
    memcpy(learner->pool, formula->members, learner->literals_start * sizeof(Literal));
    for (Literal literal = 0; literal < 2 * formula->variable_count; literal++)
        learner->pool[learner->literals_start + literal] = literal;
    list_seats(learner);
    open_groups(learner);
    return learner;
}

void sd_learner_free(Learner *learner) {
    if (!learner)
        return;
    for (uint32_t i = 0; learner->watches && i < 2 * learner->formula->variable_count; i++)
        free(learner->watches[i].items);
    void *arrays[] = {learner->seats, learner->won,     learner->lost,    learner->open,
                      learner->pool,  learner->watches, learner->values,  learner->variables,
                      learner->ranks, learner->trail,   learner->changes, learner->levels,
                      learner->marks, learner->marked,  learner->lesson};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++)
        free(arrays[i]);
    free(learner);
}
