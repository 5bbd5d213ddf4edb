// The general engine, for every shape: infer, guess a candidate, and at a dead end remove the last
// guess. It starts with cheap rules and quick guesses, and turns thorough while dead ends pile up.
// It restarts only before the first solution, so that none is met twice, and ever more rarely, so
// that it ends.
#include <stdlib.h>

#include "engine/engine.h"
#include "engine/search/branching.h"
#include "engine/search/inference.h"

// In dead ends since the last solution.
enum { THOROUGH_AFTER = 16, LEXICOGRAPHIC_PATIENCE = 200 };

typedef struct Guess {
    Candidate candidate;
    int trail_size; // just before it
} Guess;

typedef struct Search {
    Board board;
    Inference inference;
    Experience experience;
    Guess *guesses;
    int depth;
    uint64_t dead_ends; // since the last solution
    uint64_t next_restart;
} Search;

static bool is_thorough(const Search *search) {
    return search->dead_ends >= THOROUGH_AFTER;
}

static bool choose(Search *search, const Hunt *hunt, Candidate *guess) {
    if (hunt->lexicographic)
        return sd_guess_in_order(&search->board, guess);
    if (is_thorough(search))
        return sd_guess_from_experience(&search->experience, &search->board, guess);
    return sd_guess_quickly(&search->board, guess);
}

static bool descend(Search *search, Candidate guess) {
    search->guesses[search->depth++] = (Guess){guess, search->board.trail_size};
    return sd_board_place(&search->board, guess);
}

static bool refute_last_guess(Search *search) {
    Guess last = search->guesses[--search->depth];
    sd_board_undo(&search->board, last.trail_size);
    return sd_board_remove(&search->board, last.candidate);
}

static bool restart_is_due(const Search *search, const Hunt *hunt) {
    return search->dead_ends >= search->next_restart && search->depth > 0 && hunt->count == 0 &&
           !hunt->lexicographic;
}

// Keeps the weights, and whatever was proved without a guess.
static void restart(Search *search) {
    Board *board = &search->board;
    sd_board_undo(board, search->guesses[0].trail_size);
    search->depth = 0;
    search->next_restart = search->dead_ends + search->dead_ends / 4 + THOROUGH_AFTER;
    for (int unit = 0; unit < board->shape->unit_count; unit++)
        board->narrowed[unit] = all_digits(board->order);
}

static bool pay(Search *search, Hunt *hunt) {
    uint64_t work = search->board.work + (uint64_t)search->board.shape->cell_count;
    search->board.work = 0;
    return budget_spend(hunt->budget, work);
}

static void start(Search *search) {
    sd_inference_reset(&search->inference, search->board.shape);
    sd_experience_reset(&search->experience, &search->board);
    search->depth = 0;
    search->dead_ends = 0;
    search->next_restart = THOROUGH_AFTER;
}

static void run(void *state, Puzzle puzzle, Hunt *hunt) {
    Search *search = state;
    Board *board = &search->board;
    start(search);
    for (bool possible = sd_board_load(board, puzzle); pay(search, hunt);) {
        Candidate guess;
        if (!possible || !sd_infer(&search->inference, board, is_thorough(search))) {
            sd_experience_learn(&search->experience, board);
            search->dead_ends++;
            hunt->gave_up = hunt->lexicographic && search->dead_ends > LEXICOGRAPHIC_PATIENCE;
        } else if (restart_is_due(search, hunt)) {
            restart(search);
            continue;
        } else if (choose(search, hunt, &guess)) {
            hunt->guesses++;
            possible = descend(search, guess);
            continue;
        } else if (hunt_found(hunt, board->shape, board->cells)) {
            search->dead_ends = 0;
        } else {
            return;
        }
        if (search->depth == 0 || hunt->gave_up)
            return;
        possible = refute_last_guess(search);
    }
}

static void destroy(void *state) {
    Search *search = state;
    if (!search)
        return;
    sd_board_release(&search->board);
    sd_inference_release(&search->inference);
    sd_experience_release(&search->experience);
    free(search->guesses);
    free(search);
}

static void *create(const Shape *shape) {
    Search *search = calloc(1, sizeof *search);
    if (!search)
        return NULL;
    search->guesses = malloc((size_t)shape->cell_count * sizeof *search->guesses);
    if (search->guesses && sd_board_init(&search->board, shape) &&
        sd_inference_init(&search->inference, shape) &&
        sd_experience_init(&search->experience, &search->board))
        return search;
    destroy(search);
    return NULL;
}

Engine sd_search_engine(void) {
    return (Engine){.name = "search", .create = create, .destroy = destroy, .run = run};
}
