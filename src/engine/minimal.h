// Whether a puzzle with one solution needs all its givens. Pencil marks are rules, not givens: they
// stay, but for those of the cell that is blanked.
#ifndef SUDOKU_ENGINE_MINIMAL_H
#define SUDOKU_ENGINE_MINIMAL_H

#include "engine/solver.h"

// `job` has been counted to a limit above 1. For each puzzle with a count of 1, sets whether it
// keeps that count without some given; or else sets its `timed_out`, if all its trials together
// outlast the timeout. Returns as sd_solver_run does.
sudoku_status sd_find_redundant(Solver *solver, const Shape *shape, const SolverJob *job,
                                bool *redundant);

#endif
