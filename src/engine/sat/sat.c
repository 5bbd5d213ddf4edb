// A group becomes one clause for "at least one", and a clause for each pair for "at most one".
// Large groups are first cut into parts under commander variables (Klieber and Kwon, 2007), since
// the pairs of an empty 64x64 would fill gigabytes.
#include "engine/sat/sat.h"

#include <limits.h>
#include <stdlib.h>

#include "engine/sat/cadical.h"

enum { LARGEST_PAIRWISE = 16, PART_SIZE = 6 };

struct Sat {
    const Formula *formula;
    Cadical *cadical;
    int variable_count;
};

bool sd_sat_available(void) {
    return true;
}

static int in_dimacs(Literal literal) {
    int variable = (int)variable_of(literal) + 1;
    return literal & 1 ? -variable : variable;
}

static bool add_pairwise(Sat *sat, const int *members, size_t size) {
    for (size_t a = 0; a < size; a++)
        for (size_t b = 0; b < a; b++)
            if (!sd_cadical_add(sat->cadical, (int[]){-members[a], -members[b]}, 2))
                return false;
    return sd_cadical_add(sat->cadical, members, size);
}

static bool add_group(Sat *sat, const Literal *members, size_t size) {
    int whole[MAX_ORDER];
    size_t count = 0;
    size_t next = 0;
    while (count + size - next > LARGEST_PAIRWISE) {
        int part[PART_SIZE + 1];
        for (size_t i = 0; i < PART_SIZE; i++)
            part[i] = in_dimacs(members[next++]);
        whole[count++] = ++sat->variable_count;
        part[PART_SIZE] = -sat->variable_count;
        if (!add_pairwise(sat, part, PART_SIZE + 1))
            return false;
    }
    while (next < size)
        whole[count++] = in_dimacs(members[next++]);
    return add_pairwise(sat, whole, count);
}

Sat *sd_sat_new(const Formula *formula, Budget *budget) {
    Sat *sat = malloc(sizeof *sat);
    int variables = (int)formula->variable_count;
    if (sat)
        *sat = (Sat){formula, sd_cadical_new(variables), variables};
    bool sound = sat && sat->cadical;
    for (uint32_t group = 0; sound && group < formula->group_count; group++) {
        size_t size = size_of(formula, group);
        sound = add_group(sat, formula->members + formula->starts[group], size) &&
                budget_spend(budget, size * size);
    }
    if (sound)
        return sat;
    if (budget->status == SUDOKU_OK)
        budget->status = SUDOKU_NO_MEMORY;
    sd_sat_free(sat);
    return NULL;
}

void sd_sat_free(Sat *sat) {
    if (sat)
        sd_cadical_free(sat->cadical);
    free(sat);
}

static bool must_stop(void *budget) {
    return !sd_budget_check(budget);
}

Finding sd_sat_ask(Sat *sat, const Question *question, Budget *budget) {
    int *assumptions = malloc((question->assumption_count + 1) * sizeof *assumptions);
    for (size_t i = 0; assumptions && i < question->assumption_count; i++)
        assumptions[i] = in_dimacs(question->assumptions[i]);
    CadicalQuestion asked = {
        .assumptions = assumptions,
        .assumption_count = question->assumption_count,
        .conflicts = question->conflicts < INT_MAX ? (int)question->conflicts : INT_MAX,
        .stop = must_stop,
        .context = budget,
        .model = question->model,
        .model_size = (int)sat->formula->candidate_count,
    };
    CadicalResult result = assumptions ? sd_cadical_solve(sat->cadical, &asked) : CADICAL_NO_MEMORY;
    free(assumptions);
    if (result == CADICAL_NO_MEMORY)
        budget->status = SUDOKU_NO_MEMORY;
    if (result == CADICAL_STOPPED || !sd_budget_check(budget))
        return FOUND_NOTHING_YET;
    return result == CADICAL_MODEL ? FOUND_MODEL : FOUND_NONE;
}
