// CaDiCaL behind a C face that never throws and never prints. A core build has none of it.
#ifndef SUDOKU_ENGINE_SAT_CADICAL_H
#define SUDOKU_ENGINE_SAT_CADICAL_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct Cadical Cadical;

typedef enum CadicalResult {
    CADICAL_MODEL,
    CADICAL_NO_MODEL,
    CADICAL_STOPPED,
    CADICAL_NO_MEMORY, // after which it is good only to free
} CadicalResult;

// Literals are as in DIMACS: variables count from 1, and a minus negates.
typedef struct CadicalQuestion {
    const int *assumptions;
    size_t assumption_count;
    int conflicts;               // the most that may be spent
    bool (*stop)(void *context); // asked often
    void *context;
    bool *model; // out: the values of the first `model_size` variables
    int model_size;
} CadicalQuestion;

// NULL without memory.
Cadical *sd_cadical_new(int variable_count);
void sd_cadical_free(Cadical *cadical); // takes NULL

// False without memory.
bool sd_cadical_add(Cadical *cadical, const int *clause, size_t size);

CadicalResult sd_cadical_solve(Cadical *cadical, const CadicalQuestion *question);

#ifdef __cplusplus
}
#endif

#endif
