// What the learner's files share. Level 0 holds what is always true, level 1 all the assumptions,
// and each higher level one decision and what follows from it.
#ifndef SUDOKU_ENGINE_LEARN_STATE_H
#define SUDOKU_ENGINE_LEARN_STATE_H

#include <string.h>

#include "engine/learn/learner.h"

enum { ASSUMED_LEVEL = 1, RANK_BLOCK = 128 };

// A run of the pool, all false but for the literal that it forced, if that is among them.
// Empty for a decision or an assumption.
typedef struct Cause {
    uint32_t start, size;
} Cause;

// In the pool, a learnt clause's literals follow these. The first two literals are watched.
enum { CLAUSE_USED = -3, CLAUSE_GLUE = -2, CLAUSE_SIZE = -1, CLAUSE_HEADER = 3 };

typedef struct Watch {
    Literal blocker; // if this is true, the clause need not be looked at
    uint32_t start;
} Watch;

typedef struct Watches {
    Watch *items;
    uint32_t size, capacity;
} Watches;

// A group's number, times MAX_ORDER, plus a position in it.
typedef uint32_t Seat;

// Of fixed size, so that it is copied without a loop.
typedef struct Seats {
    Seat items[MAX_GROUPS_OF_LITERAL];
    uint32_t count;
} Seats;

typedef struct Change {
    uint64_t *mask, before;
} Change;

// The sizes of the two trails when a level began.
typedef struct Level {
    uint32_t trail_size, change_count;
    uint64_t stamp; // the last conflict whose clause had a literal of this level
} Level;

typedef enum Mark { UNMARKED, IN_CLAUSE, IMPLIED, NOT_IMPLIED } Mark;

typedef struct Variable {
    Cause cause;
    uint32_t level;
    float activity;
    float weight; // of its gains in activity: about how likely it is to be true
} Variable;

struct Learner {
    const Formula *formula;
    Seats *seats;     // of each literal
    Seat *won, *lost; // of the literals that one wave made true, and false
    uint64_t *open;   // of each group: members not yet seen to be false; none once it is met

    // The groups' members; then each literal by itself; room for two; and the learnt clauses.
    uint32_t *pool;
    uint32_t literals_start, pair_start, clauses_start, pool_size, pool_capacity;
    Watches *watches; // of each literal

    int8_t *values; // of each literal: 1, -1, or 0 while it is open
    Variable *variables;
    int16_t *ranks; // of each variable: its activity, coarsely; negative while it has a value
    float bump;

    Literal *trail;
    uint32_t trail_size, propagated;
    Change *changes;
    uint32_t change_count;
    Level *levels;
    uint32_t level;

    Cause conflict;
    uint8_t *marks; // a Mark for each variable
    uint32_t *marked, marked_count;
    Literal *lesson; // the clause being learnt; at other times, scratch
    uint32_t lesson_size, lesson_glue;

    uint64_t conflicts, next_reduction, reductions, work;
    bool refuted, out_of_memory;
};

// Sets each weight. False without memory.
bool sd_weigh_variables(Learner *learner);

// False on a conflict, which is then in `conflict`.
bool sd_propagate(Learner *learner);
void sd_backjump(Learner *learner, uint32_t level);

// Makes the lesson of a conflict above the assumptions, and returns the level at which it forces
// its first literal.
uint32_t sd_analyze(Learner *learner);

// Keeps a lesson of two literals or more, and returns it as a cause.
Cause sd_keep_lesson(Learner *learner);
bool sd_grow_watches(Learner *learner, Watches *watches);

// Drops the less useful half of the learnt clauses. Needs level 0, fully propagated.
void sd_reduce_clauses(Learner *learner);

static inline void assign(Learner *learner, Literal literal, Cause cause) {
    uint32_t variable = variable_of(literal);
    learner->values[literal] = 1;
    learner->values[negated(literal)] = -1;
    learner->variables[variable].cause = cause;
    learner->variables[variable].level = learner->level;
    learner->ranks[variable] = -1;
    learner->trail[learner->trail_size++] = literal;
}

static inline void watch(Learner *learner, Literal literal, Watch added) {
    Watches *watches = &learner->watches[literal];
    if (watches->size < watches->capacity || sd_grow_watches(learner, watches))
        watches->items[watches->size++] = added;
}

// The top half of a positive float sorts as the float does, and vector units compare eight at once.
static inline int16_t rank_of(float activity) {
    uint32_t bits;
    memcpy(&bits, &activity, sizeof bits);
    return (int16_t)(bits >> 16);
}

#endif
