// Follows one assumption to all that it implies, nearest consequences first, and remembers what
// each rests on. A trace ends at its first contradiction. Facts are numbered from 1 across all the
// traces of a tracer, and a fact's parents always come before it in its own trace.
#ifndef SUDOKU_LOGIC_TRACE_H
#define SUDOKU_LOGIC_TRACE_H

#include "logic/finder.h"

typedef struct Fact {
    Inference inference;
    uint32_t statement;         // one number for the cell, the digit and the truth
    uint32_t parent;            // the one that triggered it; 0 for the assumption
    uint32_t others, other_end; // its further parents, in the tracer's list
    int depth;                  // along triggers, from 1: a lower bound of the weight
    int weight;                 // 0 until it is asked for
    uint32_t mark;
} Fact;

typedef struct Trace {
    uint32_t first, end; // its facts
    uint32_t opposed;    // if not 0, the fact that the one at `end` contradicts
} Trace;

// The tracer uses the scratch buffers below this one.
enum { TRACER_BUFFERS = 6 };

typedef struct Tracer {
    Logic *logic;
    Position *position;
    bool one_digit; // only the assumed digit's places count
    bool dynamic;   // a false candidate leaves the board, so that further links become strong
    bool patterns;  // when singles run out, the simplest patterns are tried
    int max_depth;  // nothing deeper is wanted; it may only fall

    Fact *facts;
    uint32_t count, mark, most_facts;
    Trace current;
    uint32_t *latest;           // by statement: the last fact that made it
    Trace *traces;              // by statement; `first` is 0 until it is traced
    const DigitSet *candidates; // of the position without any assumption
    const uint64_t *places;
    uint32_t *stack;
} Tracer;

// False without memory.
bool sd_tracer_start(Tracer *tracer, Logic *logic, Technique technique);

// Empty if the finder must give up. It may move `facts`.
Trace sd_trace(Tracer *tracer, Candidate candidate, bool holds);

// Forgets all traces if they have grown large, so that memory stays bounded on large boards.
void sd_tracer_trim(Tracer *tracer);

// How many facts this one rests on, itself included.
int sd_fact_weight(Tracer *tracer, uint32_t fact);

// Appends to the draft, as one branch, all that the fact and `also` (which may be 0) rest on.
void sd_record_branch(Tracer *tracer, Trace trace, uint32_t fact, uint32_t also, int branch);

#endif
