/* libsudoku: solves, counts, rates, explains and makes Sudoku puzzles of orders 3 to 64.
 *
 * A board of order n is n * n bytes in row-major order: a digit from 1 to n, or 0 for a blank.
 * Contexts share nothing. The library starts no threads, and never prints or exits. One thread uses
 * a context at a time; only sudoku_cancel may be called from another.
 *
 * Later releases may add functions, keys and statuses, so treat an unknown status as a failure. */
#ifndef SUDOKU_H
#define SUDOKU_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(SUDOKU_BUILDING_LIBRARY)
#define SUDOKU_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define SUDOKU_API __attribute__((visibility("default")))
#else
#define SUDOKU_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Results are zero or positive, errors negative. The numbers never change. */
typedef enum sudoku_status {
    SUDOKU_OK = 0,
    SUDOKU_UNSOLVABLE = 1, /* no solution, which includes givens that clash */
    SUDOKU_TIMEOUT = 2,
    SUDOKU_CANCELLED = 3,
    SUDOKU_MULTIPLE = 4,  /* several solutions, where exactly one is needed */
    SUDOKU_UNRATED = 5,   /* the techniques run out */
    SUDOKU_MISTAKE = 6,   /* a played digit is not the solution's */
    SUDOKU_NOT_FOUND = 7, /* no such puzzle could be generated */
    SUDOKU_INVALID = -1,  /* a bad argument, setting or cell */
    SUDOKU_NO_MEMORY = -2,
    SUDOKU_UNSUPPORTED = -3 /* something that this release, build or CPU lacks */
} sudoku_status;

/* An order, its rules and settings, and the memory to work in. Reuse one for many puzzles. */
typedef struct sudoku_context sudoku_context;

/* The release of the library that is running, as "MAJOR.MINOR.PATCH". */
SUDOKU_API const char *sudoku_version(void);

/* Makes a context with the default settings. On failure *context is NULL. */
SUDOKU_API sudoku_status sudoku_new(int order, sudoku_context **context);

/* Takes NULL. */
SUDOKU_API void sudoku_free(sudoku_context *context);

/* Changes one setting. A refused value changes nothing; an unknown key is SUDOKU_UNSUPPORTED.
 *
 *   "box"       height by width, as "2x3", or "none"
 *   "diagonal"  "true" or "false": whether both diagonals hold each digit once
 *   "regions"   a jigsaw's map, one symbol or word a cell, in place of boxes; or "none"
 *   "solution"  "first" (the default: up to order 9, the lexicographically first) or "any"
 *   "timeout"   seconds for each puzzle, as "2" or "0.25"; "0" (the default) for no limit
 *   "engine"    "auto" (the default), "backtrack", "dlx" or "sat"
 *   "isa"       the vector path: "auto" (the default), "portable", "avx2" or "neon"
 *
 * For sudoku_generate; "any" undoes each, and is the default:
 *
 *   "difficulty"  "easy", "medium", "hard" or "diabolical"; it replaces any "rating"
 *   "rating"      a range, as "2.5-4.0"; it replaces any "difficulty"
 *   "technique"   one that the puzzle needs, as "x-wing"
 *   "clues"       the number of givens, as "30" or "28-32"
 *   "symmetry"    "rotate180", "rotate90", "mirror", "flip", "diagonal" or "all" */
SUDOKU_API sudoku_status sudoku_set(sudoku_context *context, const char *key, const char *value);

/* Why the last call on the context, or the first failed puzzle in it, was not SUDOKU_OK; otherwise
 * "". For a person to read, and good until the next call. Never NULL, even for a NULL context. */
SUDOKU_API const char *sudoku_error(const sudoku_context *context);

/* Writes `solution` only on SUDOKU_OK. It may be the same array as `puzzle`. Where "solution" is
 * "any", this and sudoku_solve_many may choose differently. */
SUDOKU_API sudoku_status sudoku_solve(sudoku_context *context, const uint8_t *puzzle,
                                      uint8_t *solution);

/* Counts solutions, and stops at `limit` unless that is 0. With a limit of 2, a count of 1 means
 * unique. A count of 0 is SUDOKU_OK; after any other status the count is 0 too. */
SUDOKU_API sudoku_status sudoku_count(sudoku_context *context, const uint8_t *puzzle,
                                      uint64_t limit, uint64_t *count);

/* The same for `size` boards packed end to end, and much faster than a call for each.
 * results[i] is the status of puzzle i, and a puzzle that fails does not stop the others.
 * These return SUDOKU_OK once every puzzle has its result; SUDOKU_INVALID for a bad argument, with
 * nothing written; or SUDOKU_CANCELLED or SUDOKU_NO_MEMORY, which is then also the result of each
 * puzzle left unanswered. */
SUDOKU_API sudoku_status sudoku_solve_many(sudoku_context *context, size_t size,
                                           const uint8_t *puzzles, uint8_t *solutions,
                                           sudoku_status *results);
SUDOKU_API sudoku_status sudoku_count_many(sudoku_context *context, size_t size,
                                           const uint8_t *puzzles, uint64_t limit, uint64_t *counts,
                                           sudoku_status *results);

/* Rates a puzzle on Sudoku Explainer's scale: 4.2, "hard", and its hardest technique, "xy-wing".
 * Each output may be NULL, and is written only on SUDOKU_OK. The strings last for ever.
 * A later release may rate a puzzle that is SUDOKU_UNRATED now, and name further techniques. */
SUDOKU_API sudoku_status sudoku_rate(sudoku_context *context, const uint8_t *puzzle, double *rating,
                                     const char **level, const char **technique);

/* One deduction. It belongs to its context, and is good until the next call on that. */
typedef struct sudoku_step sudoku_step;

/* Starts an explanation, whose first step is the hint. `played` may be NULL, or a board of the
 * player's digits, with or without the givens; if any is wrong, the result is SUDOKU_MISTAKE.
 * The explanation lasts until the next sudoku_explain, sudoku_rate or accepted sudoku_set. */
SUDOKU_API sudoku_status sudoku_explain(sudoku_context *context, const uint8_t *puzzle,
                                        const uint8_t *played);

/* Takes the easiest next step. *step is NULL once the board is full, which is SUDOKU_OK, and after
 * any other status. The timeout is for each step, and a step that failed may be tried again. */
SUDOKU_API sudoku_status sudoku_next_step(sudoku_context *context, const sudoku_step **step);

SUDOKU_API double sudoku_step_rating(const sudoku_step *step);

/* NULL for an unknown key.
 *
 *   "technique"  its name, as "naked-pair"
 *   "text"       English sentences for a player; their wording may change between releases
 *   "json"       the whole step as one object */
SUDOKU_API const char *sudoku_step_text(const sudoku_step *step, const char *key);

/* A list of *size numbers; NULL and 0 for an unknown key. Rows and columns count from 1.
 *
 *   "place", "eliminate"  row, column and digit of each
 *   "cells"               row and column of each cell of the pattern
 *   "digits"              those of the pattern
 *   "links"               eight for each link of a chain: row, column and digit of its start, the
 *                         same of its end, 1 if it is strong or else 0, and its branch from 1 */
SUDOKU_API const int *sudoku_step_list(const sudoku_step *step, const char *key, size_t *size);

/* Writes `size` puzzles end to end, each with exactly one solution: those of the seed's stream from
 * number `first` on. A puzzle depends on the seed, the settings and its number alone, though not
 * from release to release. Up to order 6 a stream may repeat a puzzle. There is no timeout.
 * SUDOKU_NOT_FOUND if the settings cannot be met; after a failure the puzzles mean nothing. */
SUDOKU_API sudoku_status sudoku_generate(sudoku_context *context, uint64_t seed, uint64_t first,
                                         size_t size, uint8_t *puzzles);

/* Writes the minlex form of a 9x9 board, which is equal for two boards just when they are
 * equivalent. The arrays may be the same. SUDOKU_UNSUPPORTED for any other order or rules. */
SUDOKU_API sudoku_status sudoku_canonical(sudoku_context *context, const uint8_t *board,
                                          uint8_t *form);

/* Makes the call that is working on a puzzle return SUDOKU_CANCELLED, or if it comes too late for
 * that, the next one. The context then works as before. Safe in any thread or signal handler. */
SUDOKU_API void sudoku_cancel(sudoku_context *context);

#ifdef __cplusplus
}
#endif

#endif
