// Estimates how likely each variable is to be true, by a few rounds of belief propagation (Pearl,
// 1982; for counting in constraints, Pesant, 2019). A decision makes a variable true, so one that
// is likely as well as active leads to a solution sooner. The estimates affect only the speed.
#include <stdlib.h>

#include "engine/learn/state.h"

// Groups overlap in short loops, so further rounds grow sure of themselves without growing right.
enum { ROUNDS = 5 };

// Keeps a product of a literal's messages within a float, and every variable in the running.
static const float FAINTEST = 1e-3F;

static float bounded(float message) {
    message = message > FAINTEST ? message : FAINTEST;
    return message < 1 / FAINTEST ? message : 1 / FAINTEST;
}

// A group tells each member that its odds are the inverse of the sum of its rivals' odds, as their
// other groups see them. `odds` are each variable's: the product of all that it has been told.
static void update_group(const Literal *members, uint32_t size, float *messages, float *odds) {
    float elsewhere[MAX_ORDER];
    float sum = 0;
    for (uint32_t i = 0; i < size; i++) {
        float own = odds[variable_of(members[i])];
        elsewhere[i] = (members[i] & 1 ? 1 / own : own) / messages[i];
        sum += elsewhere[i];
    }
    for (uint32_t i = 0; i < size; i++) {
        messages[i] = bounded(1 / (sum - elsewhere[i] + sum * FAINTEST));
        float own = elsewhere[i] * messages[i];
        odds[variable_of(members[i])] = members[i] & 1 ? 1 / own : own;
    }
}

// Until conflicts say otherwise, likely members of small groups are decided first.
static void seed_activities(const Formula *formula, Variable *estimates) {
    for (uint32_t group = 0; group < formula->group_count; group++) {
        uint32_t size = size_of(formula, group);
        const Literal *members = formula->members + formula->starts[group];
        for (uint32_t i = 0; i < size; i++) {
            Variable *variable = &estimates[variable_of(members[i])];
            variable->activity += 0.4F * (variable->weight + 0.2F) / (float)(size * size);
        }
    }
}

bool sd_weigh_variables(const Formula *formula, Variable *estimates) {
    size_t count = (size_t)formula->variable_count + formula->starts[formula->group_count];
    float *odds = malloc((count + 1) * sizeof *odds);
    if (!odds)
        return false;
    float *messages = odds + formula->variable_count;
    for (size_t i = 0; i < count; i++)
        odds[i] = 1;
    for (int round = 0; round < ROUNDS; round++) {
        for (uint32_t group = 0; group < formula->group_count; group++) {
            uint32_t start = formula->starts[group];
            update_group(formula->members + start, size_of(formula, group), messages + start, odds);
        }
    }
    for (uint32_t i = 0; i < formula->variable_count; i++)
        estimates[i] = (Variable){.weight = bounded(odds[i] / (1 + odds[i]))};
    seed_activities(formula, estimates);
    free(odds);
    return true;
}
