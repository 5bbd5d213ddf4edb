#include "format/read/stencil.h"

#include <string.h>

enum { STRIDE = 16 };
typedef uint8_t Bytes __attribute__((vector_size(STRIDE)));
typedef uint64_t Halves __attribute__((vector_size(STRIDE)));

static bool is_simple(const Intake *intake, Text written) {
    // After a lone CR, the LF of a CRLF could pass for the start of the next record.
    return written.length && written.length <= STENCIL_BYTES &&
           written.bytes[written.length - 1] == '\n' && intake_habit_is_plain(intake) &&
           !intake->spelled.has_marks;
}

void sd_stencil_learn(Stencil *stencil, const Intake *intake, Text written, uint64_t first_line) {
    stencil->size = 0;
    if (!is_simple(intake, written))
        return;
    size_t padded = (written.length + STRIDE - 1) / STRIDE * STRIDE;
    memcpy(stencil->pattern, written.bytes, written.length);
    memset(stencil->is_cell, 0, padded);
    memset(stencil->is_fixed, 0, padded);
    memset(stencil->is_fixed, 0xff, written.length);
    stencil->places = (CellPlaces){0};
    int cell_count = intake->layout.order * intake->layout.order;
    int cell = 0;
    Place place = {first_line, 1};
    for (size_t offset = 0; offset < written.length; offset++, place.column++) {
        const Token *token = &intake->draft.tokens[cell < cell_count ? cell : 0];
        if (token->place.line == place.line && token->place.column == place.column &&
            token->text.length == 1) {
            stencil->is_cell[offset] = 0xff;
            stencil->is_fixed[offset] = 0;
            stencil->places.lines[cell] = (uint16_t)(place.line - first_line);
            stencil->places.columns[cell] = (uint16_t)place.column;
            stencil->offsets[cell++] = (uint16_t)offset;
        }
        if (written.bytes[offset] == '\n' ||
            (written.bytes[offset] == '\r' && written.bytes[offset + 1] != '\n'))
            place = (Place){place.line + 1, 0};
    }
    if (cell < cell_count)
        return;
    stencil->size = written.length;
    stencil->line_count = place.line - first_line;
    stencil->learned_at = intake->sound_count;
    stencil->style = intake->style;
    stencil->blank = intake->blank;
    stencil->step = stencil->offsets[1] <= 2 ? stencil->offsets[1] : 0;
    for (cell = 0; cell < cell_count; cell++)
        if (stencil->offsets[cell] != (size_t)cell * stencil->step)
            stencil->step = 0;
}

static Bytes load(const void *bytes) {
    Bytes loaded;
    memcpy(&loaded, bytes, sizeof loaded);
    return loaded;
}

// Writes each byte's digit, 0 for the blank, to `digits`: up to STRIDE bytes more than the size.
static bool match(const Stencil *stencil, uint8_t order, const char *text, uint8_t *digits) {
    const uint8_t blank = (uint8_t)stencil->blank;
    const size_t size = stencil->size;
    Bytes wrong = {0};
    for (size_t at = 0; at < size; at += STRIDE) {
        Bytes bytes = load(text + at);
        Bytes is_digit = (Bytes)((Bytes)(bytes - '1') < order);
        Bytes is_symbol = is_digit | (Bytes)(bytes == blank);
        wrong |= (load(stencil->is_cell + at) & ~is_symbol) |
                 (load(stencil->is_fixed + at) & (bytes ^ load(stencil->pattern + at)));
        Bytes values = (bytes - '0') & is_digit;
        memcpy(digits + at, &values, sizeof values);
    }
    return !(((Halves)wrong)[0] | ((Halves)wrong)[1]);
}

// Like match, this may write up to STRIDE bytes too many.
static void gather(const Stencil *stencil, const uint8_t *digits, size_t cell_count,
                   uint8_t *cells) {
    for (size_t cell = 0; stencil->step == 2 && cell < cell_count; cell += STRIDE) {
        Bytes even =
            __builtin_shufflevector(load(digits + 2 * cell), load(digits + 2 * cell + STRIDE), 0, 2,
                                    4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        memcpy(cells + cell, &even, sizeof even);
    }
    for (size_t cell = 0; !stencil->step && cell < cell_count; cell++)
        cells[cell] = digits[stencil->offsets[cell]];
}

static size_t match_many(const Stencil *stencil, int order, const char *text, size_t most,
                         uint8_t *restrict cells) {
    const size_t cell_count = (size_t)order * (size_t)order;
    uint8_t digits[STENCIL_BYTES] = {0};
    size_t count = 0;
    for (; count < most; count++, text += stencil->size, cells += cell_count) {
        if (!match(stencil, (uint8_t)order, text, stencil->step == 1 ? cells : digits))
            break;
        gather(stencil, digits, cell_count, cells);
    }
    return count;
}

static bool admit(const Stencil *stencil, const Intake *intake, Chunk *chunk) {
    if (!sd_chunk_admit(chunk, &stencil->style, &intake->layout, false))
        return false;
    if (!chunk->has_cell_places)
        chunk->cell_places = stencil->places;
    chunk->has_cell_places = true;
    return memcmp(&chunk->cell_places, &stencil->places, sizeof stencil->places) == 0;
}

bool sd_stencil_read(const Stencil *stencil, const Intake *intake, Lines *lines, Chunk *chunk,
                     size_t wanted) {
    Source *source = lines->source;
    uint8_t digits[STENCIL_BYTES];
    if (!stencil->size || stencil->learned_at != intake->sound_count ||
        source_size(source) < stencil->size ||
        !match(stencil, (uint8_t)intake->layout.order, source_bytes(source), digits))
        return true;
    if (!admit(stencil, intake, chunk))
        return false;
    size_t cell_count = (size_t)intake->layout.order * (size_t)intake->layout.order;
    size_t most = source_size(source) / stencil->size;
    most = most < wanted - chunk->size ? most : wanted - chunk->size;
    char *cells = buffer_reserve(&chunk->cells, most * cell_count + STENCIL_BYTES);
    Record *records = (Record *)(void *)buffer_reserve(&chunk->records, most * sizeof(Record));
    if (!cells || !records)
        return false;
    size_t count =
        match_many(stencil, intake->layout.order, source_bytes(source), most, (uint8_t *)cells);
    for (size_t i = 0; i < count; i++)
        records[i] = (Record){.line = lines->number + i * stencil->line_count};
    chunk->cells.size += count * cell_count;
    chunk->records.size += count * sizeof(Record);
    chunk->size += count;
    chunk->puzzle_count += count;
    source->start += count * stencil->size;
    lines->number += count * stencil->line_count;
    lines->searched = 0;
    return true;
}
