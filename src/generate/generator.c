#include "generate/generator.h"

#include <stdlib.h>
#include <string.h>

#include "generate/workshop.h"

// A puzzle of the commission that is still to be made.
typedef struct Wish {
    size_t offset;
    uint64_t attempts, effort;
} Wish;

struct Generator {
    Workshop workshop;
    Recipe recipe;
    Logic *logic;
    const atomic_bool *cancelled;
    Budget budget;
    bool out_of_memory;
    Wish *wishes;
};

Generator *sd_generator_new(const Shape *shape, const Recipe *recipe,
                            const SolverSettings *settings, size_t most_at_once) {
    Generator *generator = calloc(1, sizeof *generator);
    if (!generator)
        return NULL;
    generator->recipe = *recipe;
    generator->cancelled = settings->cancelled;
    generator->logic = sd_logic_new(shape);
    SolverSettings untimed = *settings;
    untimed.timeout = 0;
    if (generator->logic &&
        sd_workshop_init(&generator->workshop, shape, recipe->symmetry, &untimed, most_at_once))
        generator->wishes = calloc(generator->workshop.capacity, sizeof(Wish));
    if (generator->wishes)
        return generator;
    sd_generator_free(generator);
    return NULL;
}

void sd_generator_free(Generator *generator) {
    if (!generator)
        return;
    sd_workshop_release(&generator->workshop);
    sd_logic_free(generator->logic);
    free(generator->wishes);
    free(generator);
}

void sd_generator_reseed(Generator *generator, uint64_t seed) {
    generator->recipe.seed = seed;
}

uint64_t sd_generator_guesses(const Generator *generator) {
    return sd_solver_guesses(generator->workshop.solver);
}

const char *sd_generator_engine_name(const Generator *generator) {
    return sd_solver_engine_name(generator->workshop.solver);
}

static sudoku_status status_of(const Generator *generator) {
    return generator->out_of_memory ? SUDOKU_NO_MEMORY : generator->budget.status;
}

static Grade grade(Generator *generator, const Attempt *attempt, int ceiling) {
    Grade grade = {0};
    Progress progress = sd_logic_rate(generator->logic, (Puzzle){attempt->puzzle, NULL}, ceiling,
                                      &generator->budget, &grade.rating);
    generator->out_of_memory |= progress == PROGRESS_NO_MEMORY;
    grade.rated = progress == PROGRESS_SOLVED;
    return grade;
}

static void dig_by_logic(Generator *generator, Attempt *attempt) {
    Workshop *workshop = &generator->workshop;
    int ceiling = sd_recipe_ceiling(&generator->recipe);
    ceiling = ceiling < PROVING_CEILING ? ceiling : PROVING_CEILING;
    sd_begin_digging(workshop, attempt);
    bool trust_singles = ceiling >= sd_technique_rating(NAKED_SINGLE);
    for (const Orbit *orbit;
         !status_of(generator) && (orbit = sd_dig_next(workshop, attempt, trust_singles));)
        if (!grade(generator, attempt, ceiling).rated)
            sd_restore_orbit(workshop, attempt, orbit);
}

// Few minimal puzzles are easy, so the givens that went last come back until this one is.
static Grade ease(Generator *generator, Attempt *attempt, int ceiling) {
    const Workshop *workshop = &generator->workshop;
    Grade found = grade(generator, attempt, ceiling);
    while (!found.rated && attempt->tried > 0) {
        const Orbit *orbit = &workshop->orbits[attempt->sequence[--attempt->tried]];
        if (attempt->puzzle[*orbit->cells])
            continue;
        sd_restore_orbit(workshop, attempt, orbit);
        found = grade(generator, attempt, ceiling);
    }
    return found;
}

// Effort is counted, never timed, so that giving up repeats too. The weights follow measured times.
static uint64_t effort_of(const Generator *generator, Grade found) {
    uint64_t cells = (uint64_t)generator->workshop.shape->cell_count;
    uint64_t digging = cells <= 81 ? 81 : cells * cells * cells / 200;
    int reached = found.rated || !found.rating.value ? found.rating.value
                                                     : sd_recipe_ceiling(&generator->recipe);
    uint64_t logic = reached >= 80 ? 200 : (reached >= 60 ? 12 : reached >= 25);
    return digging + logic * cells;
}

static bool is_hopeless(const Wish *wish, uint64_t number) {
    enum { PATIENCE = 81 * 200000, FEWEST_ATTEMPTS = 20, LATER_FACTOR = 30 };
    uint64_t factor = number ? LATER_FACTOR : 1;
    return wish->effort > PATIENCE * factor && wish->attempts >= FEWEST_ATTEMPTS * factor;
}

static bool succeeds(Generator *generator, Attempt *attempt, bool wants_grade, Grade *found) {
    const Recipe *recipe = &generator->recipe;
    int ceiling = sd_recipe_ceiling(recipe);
    *found = (Grade){0};
    if (recipe->clues.given && attempt->clues > recipe->clues.most)
        return false;
    if (ceiling < sd_level_floor(LEVEL_MEDIUM))
        *found = ease(generator, attempt, ceiling);
    else if (wants_grade || recipe_is_graded(recipe))
        *found = grade(generator, attempt, ceiling);
    return range_holds(recipe->clues, attempt->clues) &&
           (!recipe_is_graded(recipe) ||
            (found->rated && sd_recipe_accepts(recipe, found->rating)));
}

static void seed_attempt(const Generator *generator, Attempt *attempt, uint64_t number,
                         uint64_t attempt_number) {
    Random *random = &attempt->random;
    random->state = generator->recipe.seed;
    random->state = random_next(random) ^ number;
    random->state = random_next(random) ^ attempt_number;
    random->state = random_next(random);
    Range clues = generator->recipe.clues;
    int cells = generator->workshop.shape->cell_count;
    int most = clues.most < cells ? clues.most : cells;
    attempt->fewest_clues =
        clues.given ? clues.least + random_below(random, most - clues.least + 1) : 0;
}

static sudoku_status make_attempts(Generator *generator, size_t count) {
    Workshop *workshop = &generator->workshop;
    sudoku_status status = sd_fill_grids(workshop, count);
    if (status != SUDOKU_OK || generator->recipe.full)
        return status;
    if (!sd_recipe_digs_by_logic(&generator->recipe, workshop->shape->order))
        return sd_dig(workshop, count);
    for (size_t i = 0; i < count; i++)
        dig_by_logic(generator, &workshop->attempts[i]);
    return status_of(generator);
}

// Looks through a wish's attempts in their order. True if the wish is still open.
static bool judge(Generator *generator, Commission *commission, Wish *wish, Attempt *attempts,
                  size_t count) {
    const Shape *shape = generator->workshop.shape;
    size_t cells = (size_t)shape->cell_count;
    for (Attempt *attempt = attempts; attempt < attempts + count && wish->offset < commission->made;
         attempt++) {
        Grade found;
        if (succeeds(generator, attempt, commission->grades != NULL, &found)) {
            memcpy(commission->puzzles + wish->offset * cells, attempt->puzzle, cells);
            memcpy(commission->solutions + wish->offset * cells, attempt->solution, cells);
            if (commission->grades)
                commission->grades[wish->offset] = found;
            return false;
        }
        wish->attempts++;
        wish->effort += effort_of(generator, found);
        if (is_hopeless(wish, commission->first + wish->offset))
            commission->made = wish->offset;
    }
    return wish->offset < commission->made;
}

// As wishes are granted, the rest get more attempts a round, which keeps the lanes full.
static sudoku_status grant(Generator *generator, Commission *commission, size_t first,
                           size_t open) {
    Workshop *workshop = &generator->workshop;
    Wish *wishes = generator->wishes;
    for (size_t i = 0; i < open; i++)
        wishes[i] = (Wish){.offset = first + i};
    while (open) {
        size_t each = workshop->capacity / open;
        each = each < wishes->attempts / 2 + 1 ? each : (size_t)wishes->attempts / 2 + 1;
        for (size_t i = 0; i < open * each; i++)
            seed_attempt(generator, &workshop->attempts[i],
                         commission->first + wishes[i / each].offset,
                         wishes[i / each].attempts + i % each);
        sudoku_status status = make_attempts(generator, open * each);
        size_t left = 0;
        for (size_t i = 0; status == SUDOKU_OK && i < open; i++) {
            if (judge(generator, commission, &wishes[i], workshop->attempts + i * each, each))
                wishes[left++] = wishes[i];
            status = status_of(generator);
        }
        if (status != SUDOKU_OK)
            return status;
        open = left;
    }
    return SUDOKU_OK;
}

sudoku_status sd_generate(Generator *generator, Commission *commission, Reason *reason) {
    size_t capacity = generator->workshop.capacity;
    generator->budget = sd_budget_start(0, generator->cancelled);
    generator->out_of_memory = false;
    commission->made = commission->count;
    for (size_t first = 0; first < commission->made; first += capacity) {
        size_t rest = commission->made - first;
        sudoku_status status =
            grant(generator, commission, first, rest < capacity ? rest : capacity);
        if (status == SUDOKU_OK)
            continue;
        commission->made = first;
        sd_refuse(reason, "no grid obeys these rules");
        return status;
    }
    if (commission->made == commission->count)
        return SUDOKU_OK;
    sd_refuse(reason, "no such puzzle turned up in a long search; there may be none");
    return SUDOKU_UNSOLVABLE;
}
