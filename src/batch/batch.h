// Runs a stream of work on several threads and keeps its order.
//
// Work travels in a bounded ring of slots. A thread fills the next slot, works on it, and whoever
// finds the oldest slot finished drains it. Fills happen one at a time and in order, and so do
// drains, so the result is the same at any thread count and memory does not grow with the input.
#ifndef SUDOKU_BATCH_BATCH_H
#define SUDOKU_BATCH_BATCH_H

#include <stdbool.h>
#include <stddef.h>

typedef struct Batch Batch;

typedef enum Fill {
    FILL_MORE,  // more is waiting, so another thread would help
    FILL_PAUSE, // more may come
    FILL_LAST,  // nothing follows this slot, which may be empty
} Fill;

// Slots and workers start as zeroed memory of the given sizes, and are used again and again.
typedef struct BatchTask {
    void *context;
    size_t slot_size, worker_size;
    Fill (*fill)(void *context, void *slot);
    void (*work)(void *context, void *worker, void *slot, Batch *batch);
    bool (*drain)(void *context, void *slot); // false stops the run
    void (*release_slot)(void *context, void *slot);
    void (*release_worker)(void *context, void *worker);
} BatchTask;

// Uses the calling thread, and starts others only as work turns up. False without memory.
bool sd_batch_run(const BatchTask *task, int threads);

// For work whose result has no bound: drains the slot that the caller is working on, which is still
// drained again at its end. That needs all earlier slots drained; with `wait` it waits for them.
// False if it did not drain, which after waiting means that the run has stopped.
bool sd_batch_drain_early(Batch *batch, void *slot, bool wait);

#endif
