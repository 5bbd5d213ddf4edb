#include "engine/search/branching.h"

#include <stdlib.h>
#include <string.h>

bool sd_experience_init(Experience *experience, const Board *board) {
    experience->weights = malloc((size_t)board->demand_count * sizeof *experience->weights);
    return experience->weights != NULL;
}

void sd_experience_release(Experience *experience) {
    free(experience->weights);
}

void sd_experience_reset(Experience *experience, const Board *board) {
    for (int demand = 0; demand < board->demand_count; demand++)
        experience->weights[demand] = 1;
    experience->random = (Random){0};
}

void sd_experience_learn(Experience *experience, const Board *board) {
    if (experience->weights[board->conflict] < UINT32_MAX)
        experience->weights[board->conflict]++;
}

static Candidate first_option(const Board *board, int demand) {
    return candidate_of_demand(board, demand, lowest_bit(board->options[demand]));
}

bool sd_guess_in_order(const Board *board, Candidate *guess) {
    const uint8_t *open = memchr(board->cells, 0, (size_t)board->shape->cell_count);
    if (open)
        *guess = first_option(board, (int)(open - board->cells));
    return open != NULL;
}

bool sd_guess_quickly(const Board *board, Candidate *guess) {
    int fewest = MAX_ORDER + 1;
    for (int cell = 0; cell < board->shape->cell_count && fewest > 2; cell++) {
        if (!board->cells[cell] && bit_count(board->options[cell]) < fewest) {
            fewest = bit_count(board->options[cell]);
            *guess = first_option(board, cell);
        }
    }
    return fewest <= MAX_ORDER;
}

// The open demand with fewest options for its weight, or -1.
static int most_troubled_demand(const Experience *experience, const Board *board) {
    int best = -1;
    uint64_t best_size = 1;
    uint64_t best_weight = 0;
    for (int demand = 0; demand < board->demand_count; demand++) {
        uint64_t weight = experience->weights[demand];
        // Most cannot win even with two options, and need not be counted.
        if (weight * best_size <= best_weight * 2 || at_most_one(board->options[demand]))
            continue;
        uint64_t size = (uint64_t)bit_count(board->options[demand]);
        if (weight * best_size > best_weight * size) {
            best = demand;
            best_size = size;
            best_weight = weight;
        }
    }
    return best;
}

// The sizes of the demands that a candidate meets, multiplied: the fewer rivals it has, the
// likelier it is true. At most 2^36.
static uint64_t rivalry(const Board *board, Candidate candidate) {
    const CellUnits *own = &board->shape->cell_units[candidate.cell];
    uint64_t product = (uint64_t)bit_count(board->options[candidate.cell]);
    for (int i = 0; i < own->count; i++)
        product *=
            (uint64_t)bit_count(board->places[place_index(board, own->units[i], candidate.digit)]);
    return product;
}

bool sd_guess_from_experience(Experience *experience, const Board *board, Candidate *guess) {
    int demand = most_troubled_demand(experience, board);
    if (demand < 0)
        return false;
    uint64_t least = UINT64_MAX;
    for (uint64_t options = board->options[demand]; options; options &= options - 1) {
        Candidate candidate = candidate_of_demand(board, demand, lowest_bit(options));
        // Up to a tenth of noise, so that a restart takes a new path.
        uint64_t noise = 1000 + (uint64_t)random_below(&experience->random, 100);
        uint64_t score = rivalry(board, candidate) * noise;
        if (score < least) {
            least = score;
            *guess = candidate;
        }
    }
    return true;
}
