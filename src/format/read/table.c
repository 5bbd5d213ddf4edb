#include "format/read/table.h"

#include <string.h>

#include "format/limits.h"
#include "format/read/one_line.h"

typedef struct Fields {
    Text values[COLUMN_COUNT];
    size_t count, filled;
    Text surplus; // the longest field that the header has no name for
    bool open;    // the last one's quotes do not close
} Fields;

// Takes a field, without its quotes, and its delimiter; the last one leaves `rest->bytes` NULL.
static Text take_field(Text *rest, char delimiter, bool *open) {
    const char *end = rest->bytes + rest->length;
    const char *at = rest->bytes;
    while (at < end && (*at == ' ' || *at == '='))
        at++;
    Text quoted = {0};
    if (at < end && *at == '"') {
        quoted.bytes = ++at;
        while ((at = memchr(at, '"', (size_t)(end - at))) && at + 1 < end && at[1] == '"')
            at += 2;
        *open = !at;
        at = at ? at : end;
        quoted.length = (size_t)(at - quoted.bytes);
    }
    const char *stop = memchr(at, delimiter, (size_t)(end - at));
    Text field = {rest->bytes, (size_t)((stop ? stop : end) - rest->bytes)};
    *rest = stop ? text_from(*rest, field.length + 1) : (Text){0};
    return quoted.bytes ? quoted : field;
}

static Fields split(const Table *table, Text row) {
    Fields fields = {0};
    for (Column column = 0; column < COLUMN_COUNT; column++)
        fields.values[column] = (Text){row.bytes, 0};
    while (row.bytes) {
        Text field = take_field(&row, table->delimiter, &fields.open);
        fields.count++;
        fields.filled += sd_trimmed(field).length > 0;
        if (fields.count > table->field_count && field.length > fields.surplus.length)
            fields.surplus = field;
        for (Column column = 0; column < COLUMN_COUNT; column++)
            if (table->positions[column] == fields.count)
                fields.values[column] = field;
    }
    return fields;
}

static bool read_header(Table *header, Text line) {
    int ranks[COLUMN_COUNT] = {0};
    bool open = false;
    while (line.bytes) {
        int rank;
        Column column = sd_column_named(take_field(&line, header->delimiter, &open), &rank);
        header->field_count++;
        if (column == COLUMN_SOLUTION && header->positions[column]) {
            header->answer_ranks[0] = ranks[column];
            header->answer_ranks[1] = rank;
        }
        if (column < COLUMN_COUNT && (!header->positions[column] || rank < ranks[column])) {
            header->positions[column] = header->field_count;
            ranks[column] = rank;
        }
    }
    return header->field_count > 1 &&
           (header->positions[COLUMN_PUZZLE] || header->positions[COLUMN_SOLUTION]);
}

void sd_table_try_header(Table *table, Text line) {
    for (const char *delimiter = ",;\t|"; *delimiter; delimiter++) {
        Table header = {.delimiter = *delimiter, .open_row = table->open_row};
        if (memchr(line.bytes, *delimiter, line.length) && read_header(&header, line)) {
            *table = header;
            return;
        }
    }
}

static Column board_column(const Table *table, const Intake *intake) {
    return intake->options->answers && table->positions[COLUMN_SOLUTION] ? COLUMN_SOLUTION
                                                                         : COLUMN_PUZZLE;
}

// Some tables call the solution "grid" and the puzzle "clues"; the first row shows which is which.
static void confirm(Table *table, Intake *intake, Text row, Text named) {
    bool open = false;
    for (size_t position = 1; row.bytes; position++) {
        if (sd_is_puzzle_of(take_field(&row, table->delimiter, &open), named) &&
            !table->positions[COLUMN_SOLUTION]) {
            table->positions[COLUMN_SOLUTION] = table->positions[COLUMN_PUZZLE];
            table->positions[COLUMN_PUZZLE] = position;
        }
    }
    if (intake->options->answers && table->answer_ranks[0] != table->answer_ranks[1])
        sd_refuse_two_answers(intake, table->answer_ranks[0], table->answer_ranks[1]);
}

bool sd_table_claims(Table *table, Intake *intake, Text line) {
    if (table->open_row.size)
        return true;
    Text content = sd_trimmed(line);
    if (!table->delimiter || !content.length ||
        (*content.bytes == '#' && !is_digit(content.bytes[content.length > 1])))
        return false;
    Fields fields = split(table, line);
    Text board = fields.values[board_column(table, intake)];
    int rank;
    if (!fields.filled || sd_column_named(board, &rank) != COLUMN_COUNT)
        return false;
    // A row cut short is still a row; a lone word under the table is a footer.
    if (table->confirmed)
        return fields.open || fields.filled > 1 || sd_value_resembles_board(intake, content);
    Text status = fields.values[COLUMN_STATUS];
    table->confirmed = fields.open || sd_value_resembles_board(intake, board) ||
                       sd_value_resembles_board(intake, fields.values[COLUMN_PUZZLE]) ||
                       sd_fate_of_word(status.bytes, status.length) ||
                       (table->positions[COLUMN_PUZZLE] && !sd_trimmed(board).length &&
                        sd_value_resembles_board(intake, fields.values[COLUMN_SOLUTION]));
    if (table->confirmed)
        confirm(table, intake, line, fields.values[COLUMN_PUZZLE]);
    else if (!strchr("-|:", *content.bytes))
        table->delimiter = 0;
    return table->confirmed;
}

static void hand_in_row(const Table *table, Intake *intake, const Fields *fields, Text row,
                        uint64_t number) {
    // A field too few may have moved another board into the column; a board too many is lost.
    if ((fields->count < table->field_count && table->positions[board_column(table, intake)] > 1) ||
        (fields->surplus.length && sd_value_resembles_board(intake, fields->surplus))) {
        sd_intake_invalid(intake, false, (Place){number, 1},
                          "the row has %zu fields, but the header has %zu", fields->count,
                          table->field_count);
        return;
    }
    for (Column rule = COLUMN_BOX; rule <= COLUMN_REGIONS; rule++) {
        Text value = fields->values[rule];
        if (!sd_state_rule(intake, rule, value,
                           (Place){number, (uint32_t)(value.bytes - row.bytes) + 1}))
            return;
    }
    Text board = fields->values[board_column(table, intake)];
    sd_hand_in_value(intake, board, fields->values[COLUMN_STATUS],
                     (Place){number, (uint32_t)(board.bytes - row.bytes) + 1});
}

void sd_table_close(Table *table, Intake *intake) {
    if (table->open_row.size)
        sd_intake_invalid(intake, false, (Place){table->open_line, 1},
                          "a quote opens in this row and never closes");
    table->open_row.size = 0;
}

static bool is_whole_row(const Table *table, const Intake *intake, Text line) {
    Fields fields = split(table, line);
    Text board = fields.values[board_column(table, intake)];
    return !fields.open && fields.count == table->field_count &&
           !memchr(board.bytes, '"', board.length) && sd_value_resembles_board(intake, board);
}

void sd_table_read_line(Table *table, Intake *intake, Text line, uint64_t number) {
    Buffer *open_row = &table->open_row;
    // A sound row shows that the quote before it was a slip, and must not be swallowed by it.
    if (open_row->size && is_whole_row(table, intake, line))
        sd_table_close(table, intake);
    Text row = line;
    if (open_row->size) {
        sd_buffer_append(open_row, line.bytes, line.length);
        row = (Text){open_row->bytes, open_row->size};
        number = table->open_line;
    }
    // Only an odd number of quotes can close one, so a long field is not split again and again.
    size_t quotes = 0;
    for (size_t i = 0; open_row->size && i < line.length; i++)
        quotes += line.bytes[i] == '"';
    Fields fields = open_row->size && quotes % 2 == 0 ? (Fields){.open = true} : split(table, row);
    if (!fields.open) {
        hand_in_row(table, intake, &fields, row, number);
        open_row->size = 0;
        return;
    }
    if (!open_row->size)
        sd_buffer_append(open_row, line.bytes, line.length);
    sd_buffer_put(open_row, '\n');
    table->open_line = number;
    intake->out_of_memory |= open_row->failed;
    if (open_row->size > MAX_QUOTED_ROW_BYTES)
        sd_table_close(table, intake);
}
