// A group of two says that one literal is the other's negation, so one variable can serve both.
// Each merge saves a step in every propagation and analysis that passes that way. The merged
// formula has the same models as the given one, read through `names`.
//
// A merged group may hold a variable twice. Implications and tallies cope with that; clearing a
// large group would not, so its members are never merged.
#include <stdlib.h>

#include "engine/learn/state.h"

// The variables that are equal up to sign form a tree.
typedef struct Kin {
    Literal parent;  // equal to this variable; at a root, the variable itself
    uint16_t groups; // at a root: how many the whole tree is in
    uint8_t denied;  // bit 0 or 1: a group of one makes that literal of the variable false
} Kin;

static Literal root_of(const Kin *kin, Literal literal) {
    while (variable_of(kin[variable_of(literal)].parent) != variable_of(literal))
        literal = kin[variable_of(literal)].parent ^ (literal & 1);
    return literal;
}

// Copies a group without its members that are false from the start, unless all are.
static uint32_t copy_open(const Formula *given, uint32_t group, const Kin *kin, Literal *open) {
    const Literal *members = given->members + given->starts[group];
    uint32_t count = 0;
    for (uint32_t i = 0, size = size_of(given, group); i < size; i++) {
        open[count] = members[i];
        count += !(kin[variable_of(members[i])].denied >> (members[i] & 1) & 1);
    }
    return count ? count : 1;
}

// Makes one literal the other's negation, if it can. True if it then is.
static bool oppose(Kin *kin, Literal first, Literal second) {
    first = root_of(kin, first);
    second = root_of(kin, second);
    Kin *kept = &kin[variable_of(first)], *joined = &kin[variable_of(second)];
    if (kept == joined || kept->groups + joined->groups > MAX_GROUPS_OF_VARIABLE)
        return first == negated(second);
    kept->groups += joined->groups;
    joined->parent = negated(first) ^ (second & 1);
    return true;
}

static void meet_variables(const Formula *given, Kin *kin) {
    for (uint32_t i = 0; i < given->variable_count; i++)
        kin[i] = (Kin){.parent = 2 * i, .groups = MAX_GROUPS_OF_LITERAL};
    for (uint32_t group = 0; group < given->group_count; group++) {
        const Literal *members = given->members + given->starts[group];
        uint32_t size = size_of(given, group);
        if (size == 1)
            kin[variable_of(*members)].denied |= (uint8_t)(1 << (negated(*members) & 1));
        for (uint32_t i = 0; size > LARGEST_SPELLED_OUT && i < size; i++)
            kin[variable_of(members[i])].groups = MAX_GROUPS_OF_VARIABLE;
    }
}

// Keeps the groups that merging does not make true, still in the given literals.
static void merge_groups(const Formula *given, Kin *kin, Formula *merged) {
    uint32_t end = merged->starts[0] = 0;
    for (uint32_t group = 0; group < given->group_count; group++) {
        Literal *open = merged->members + end;
        uint32_t size = copy_open(given, group, kin, open);
        if (size != 2 || !oppose(kin, open[0], open[1]))
            merged->starts[++merged->group_count] = end += size;
    }
}

// A decision makes a variable true, so each tree is named after its likeliest member.
static void name_variables(Learner *learner, const Formula *given, const Kin *kin,
                           const Variable *estimates) {
    Literal *names = learner->names;
    uint32_t count = 0;
    for (uint32_t i = 0; i < given->variable_count; i++) {
        names[i] = 2 * count;
        learner->variables[count] = estimates[i];
        count += kin[i].parent == 2 * i;
    }
    learner->formula.variable_count = count;
    for (uint32_t i = 0; i < given->variable_count; i++) {
        Literal root = root_of(kin, 2 * i);
        Literal *name = &names[variable_of(root)];
        Variable *variable = &learner->variables[variable_of(*name)];
        if (estimates[i].activity > variable->activity)
            variable->activity = estimates[i].activity;
        if (estimates[i].weight > variable->weight) {
            variable->weight = estimates[i].weight;
            *name = (*name & ~1U) | (root & 1);
        }
    }
    for (uint32_t i = 0; i < given->variable_count; i++)
        names[i] = name_of(learner, root_of(kin, 2 * i));
}

bool sd_merge_variables(Learner *learner, const Formula *given, const Variable *estimates) {
    Formula *merged = &learner->formula;
    Kin *kin = calloc((size_t)given->variable_count + 1, sizeof *kin);
    if (!kin)
        return false;
    meet_variables(given, kin);
    merge_groups(given, kin, merged);
    name_variables(learner, given, kin, estimates);
    for (uint32_t i = 0; i < merged->starts[merged->group_count]; i++)
        merged->members[i] = name_of(learner, merged->members[i]);
    free(kin);
    return true;
}
