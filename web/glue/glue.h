// What the page may ask of the engine. A request opens a session with its rules, makes one call and
// closes it. Each call returns JSON that lasts until the close; site/js/types.js has the shapes.
// A refusal is {"error": why}. Boards are packed as in Puzzle, and `marks` may be NULL.
#ifndef SUDOKU_WEB_GLUE_H
#define SUDOKU_WEB_GLUE_H

#include "base/bits.h"
#include "base/buffer.h"

typedef struct Session Session;

// Order 0 and empty strings leave the rules to the text that is read. NULL without memory.
Session *sd_web_open(int order, const char *box, bool diagonal, const char *regions);
void sd_web_close(Session *session);

const char *sd_web_layout(Session *session);

// What needs no search: the cells that clash, and whether the board is complete.
const char *sd_web_scan(Session *session, const uint8_t *cells);
const char *sd_web_candidates(Session *session, const uint8_t *cells, const DigitSet *marks);

const char *sd_web_solve(Session *session, const uint8_t *cells, const DigitSet *marks);
const char *sd_web_generate(Session *session, const char *level, uint32_t seed);

// The caller vouches that the puzzle has one solution.
const char *sd_web_rate(Session *session, const uint8_t *cells, const DigitSet *marks);
const char *sd_web_explain(Session *session, const uint8_t *cells, const DigitSet *marks);

// The mistakes in `played`, which includes the givens; else the steps up to the next placement.
const char *sd_web_hint(Session *session, const uint8_t *cells, const DigitSet *marks,
                        const uint8_t *played);

// Lists the first boards of a text. `format` is empty, or what sd_web_write named.
const char *sd_web_read(Session *session, const char *text, size_t size, const char *format);
const char *sd_web_write(Session *session, const uint8_t *cells, const DigitSet *marks);

// Solves every board of a text, and leaves the answers in the session's file.
const char *sd_web_answer(Session *session, const char *text, size_t size);
const char *sd_web_file(const Session *session);
size_t sd_web_file_size(const Session *session);

#endif
