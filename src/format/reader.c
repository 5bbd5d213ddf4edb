#include "format/reader.h"

#include <stdlib.h>

#include "format/read/text.h"

// How long a writer may pause after a whole board before the board counts as ended.
enum { PAUSE_MILLISECONDS = 20 };

struct Reader {
    Lines lines;
    bool finished;
    Intake intake;
    TextReader text;
};

Reader *sd_reader_new(Source *source, const ReadOptions *options) {
    Reader *reader = source ? calloc(1, sizeof *reader) : NULL;
    if (!reader) {
        sd_source_free(source);
        return NULL;
    }
    reader->lines = (Lines){.source = source, .number = 1};
    sd_intake_init(&reader->intake, options);
    return reader;
}

void sd_reader_free(Reader *reader) {
    if (!reader)
        return;
    sd_source_free(reader->lines.source);
    sd_intake_release(&reader->intake);
    sd_text_release(&reader->text);
    free(reader);
}

// Reads on by a line. False when the window holds no whole one.
static bool step(Reader *reader) {
    Text line;
    size_t ending;
    uint64_t number = reader->lines.number;
    if (!sd_lines_next(&reader->lines, &line, &ending))
        return false;
    sd_text_read_line(&reader->text, &reader->intake, line, ending, number);
    return true;
}

// A program that wrote a board's last row and waits for the answer sends no blank line.
static bool ends_at_pause(Reader *reader) {
    const Source *source = reader->lines.source;
    return !section_is_empty(&reader->text.section) && !source_size(source) &&
           sd_section_is_whole(&reader->text.section, &reader->intake) &&
           !sd_source_ready(source, PAUSE_MILLISECONDS);
}

// Gets more input, or hands in what is held. False rather than wait, unless `may_wait`.
static bool await(Reader *reader, bool may_wait) {
    Source *source = reader->lines.source;
    if (source->ended) {
        sd_text_flush(&reader->text, &reader->intake, CLOSING_AT_END);
        reader->finished = true;
        return true;
    }
    if (!sd_source_ready(source, 0)) {
        if (ends_at_pause(reader)) {
            sd_text_flush(&reader->text, &reader->intake, CLOSING_AT_END);
            return true;
        }
        if (!may_wait && !sd_source_ready(source, 0))
            return false;
    }
    sd_source_fill(source);
    return true;
}

ReadStop sd_reader_read(Reader *reader, Chunk *chunk, size_t wanted, bool patient) {
    for (;;) {
        bool room = sd_intake_deliver(&reader->intake, chunk, wanted);
        if (room && chunk->size < wanted && text_is_at_rest(&reader->text)) {
            sd_lines_settle(&reader->lines);
            room = sd_stencil_read(&reader->text.stencil, &reader->intake, &reader->lines, chunk,
                                   wanted);
        }
        if (reader->intake.out_of_memory || sd_chunk_out_of_memory(chunk)) {
            sd_chunk_clear(chunk);
            sd_source_fail(reader->lines.source, "out of memory");
            return READ_FAILED;
        }
        if (room && reader->finished)
            return reader->lines.source->failed ? READ_FAILED : READ_END;
        if (!room || chunk->size >= wanted)
            return READ_FULL;
        if (!step(reader) && !await(reader, patient && !chunk->size))
            return READ_IDLE;
    }
}

const char *sd_reader_failure(const Reader *reader, uint64_t *line) {
    *line = reader->lines.source->produced ? reader->lines.number : 0;
    return reader->lines.source->failure.text;
}

uint64_t sd_reader_position(const Reader *reader) {
    return sd_source_position(reader->lines.source);
}
