// Turns a conflict into a clause: resolves back to the first unique implication point (Zhang,
// Madigan, Moskewicz and Malik, 2001), then drops the literals that the others imply (Sorensson and
// Biere, 2009). Every variable met on the way gains activity. All marks are cleared at the end.
#include "engine/learn/state.h"

enum { DEEPEST_PROOF = 24, CURRENT_LEVEL_BONUS = 3 };
static const float ACTIVITY_CEILING = 1e30F;

static void mark(Learner *learner, uint32_t variable, Mark how) {
    learner->marks[variable] = (uint8_t)how;
    learner->marked[learner->marked_count++] = variable;
}

// Later conflicts count for more, which is the same as earlier ones fading. They fade fast at
// first, to find the trouble, and then slowly, to stay with it.
static void age_activities(Learner *learner) {
    learner->bump *= 1.003F + 10 / (float)(learner->conflicts + 400);
    if (learner->bump < ACTIVITY_CEILING)
        return;
    learner->bump /= ACTIVITY_CEILING;
    for (uint32_t variable = 0; variable < learner->formula->variable_count; variable++) {
        float *activity = &learner->variables[variable].activity;
        *activity = *activity < 1 ? 0 : *activity / ACTIVITY_CEILING;
        if (learner->ranks[variable] >= 0)
            learner->ranks[variable] = rank_of(*activity);
    }
}

// Returns how many literals of the conflict's level were new; the lesson gets the others.
static uint32_t resolve(Learner *restrict learner, Cause cause) {
    Literal *literals = learner->pool + cause.start;
    if (cause.start >= learner->clauses_start)
        literals[CLAUSE_USED] = true;
    const float bumps[] = {learner->bump, learner->bump * CURRENT_LEVEL_BONUS};
    uint32_t fresh = 0;
    for (uint32_t i = 0; i < cause.size; i++) {
        uint32_t index = variable_of(literals[i]);
        Variable *variable = &learner->variables[index];
        if (learner->marks[index] || !variable->level)
            continue;
        mark(learner, index, IN_CLAUSE);
        bool current = variable->level == learner->level;
        variable->activity += bumps[current] * variable->weight;
        learner->lesson[learner->lesson_size] = literals[i];
        learner->lesson_size += !current;
        fresh += current;
    }
    return fresh;
}

// Whether the lesson's other literals force this variable's value.
static bool is_implied(Learner *learner, uint32_t index, int depth) {
    Cause cause = learner->variables[index].cause;
    for (uint32_t i = 0; i < cause.size; i++) {
        uint32_t other = variable_of(learner->pool[cause.start + i]);
        uint32_t level = learner->variables[other].level;
        Mark known = learner->marks[other];
        if (known == IN_CLAUSE || known == IMPLIED || other == index || !level)
            continue;
        if (known == NOT_IMPLIED || learner->levels[level].stamp != learner->conflicts ||
            depth >= DEEPEST_PROOF)
            return false;
        bool implied = is_implied(learner, other, depth + 1);
        mark(learner, other, implied ? IMPLIED : NOT_IMPLIED);
        if (!implied)
            return false;
    }
    return cause.size > 0;
}

static void minimize(Learner *learner) {
    learner->lesson_glue = 0;
    for (uint32_t i = 1; i < learner->lesson_size; i++) {
        Level *level = &learner->levels[learner->variables[variable_of(learner->lesson[i])].level];
        learner->lesson_glue += level->stamp != learner->conflicts;
        level->stamp = learner->conflicts;
    }
    uint32_t kept = 1;
    for (uint32_t i = 1; i < learner->lesson_size; i++)
        if (!is_implied(learner, variable_of(learner->lesson[i]), 0))
            learner->lesson[kept++] = learner->lesson[i];
    learner->lesson_size = kept;
}

// Moves the literal of the highest level to second place, to be watched, and returns that level.
static uint32_t choose_second(Learner *learner) {
    Literal *lesson = learner->lesson;
    uint32_t highest = 0;
    for (uint32_t i = 1; i < learner->lesson_size; i++) {
        Literal literal = lesson[i];
        if (learner->variables[variable_of(literal)].level > highest) {
            highest = learner->variables[variable_of(literal)].level;
            lesson[i] = lesson[1];
            lesson[1] = literal;
        }
    }
    return highest;
}

uint32_t sd_analyze(Learner *learner) {
    learner->conflicts++;
    learner->lesson_size = 1;
    uint32_t unresolved = resolve(learner, learner->conflict);
    const Literal *latest = learner->trail + learner->trail_size;
    for (;;) {
        do
            latest--;
        while (!learner->marks[variable_of(*latest)]);
        if (--unresolved == 0)
            break;
        unresolved += resolve(learner, learner->variables[variable_of(*latest)].cause);
    }
    learner->lesson[0] = negated(*latest);
    minimize(learner);
    for (uint32_t i = 0; i < learner->marked_count; i++)
        learner->marks[learner->marked[i]] = UNMARKED;
    learner->marked_count = 0;
    age_activities(learner);
    return choose_second(learner);
}
