#include "format/read/columns.h"

#include <string.h>

#include "format/read/one_line.h"

static const struct {
    const char *name;
    Column column;
} names[] = {
    {"puzzle", COLUMN_PUZZLE},      {"puzzles", COLUMN_PUZZLE},
    {"quiz", COLUMN_PUZZLE},        {"quizzes", COLUMN_PUZZLE},
    {"question", COLUMN_PUZZLE},    {"problem", COLUMN_PUZZLE},
    {"unsolved", COLUMN_PUZZLE},    {"initial_board", COLUMN_PUZZLE},
    {"mission", COLUMN_PUZZLE},     {"sudoku", COLUMN_PUZZLE},
    {"board", COLUMN_PUZZLE},       {"grid", COLUMN_PUZZLE},
    {"input", COLUMN_PUZZLE},       {"solution", COLUMN_SOLUTION},
    {"solutions", COLUMN_SOLUTION}, {"answer", COLUMN_SOLUTION},
    {"answers", COLUMN_SOLUTION},   {"solved", COLUMN_SOLUTION},
    {"output", COLUMN_SOLUTION},    {"prediction", COLUMN_SOLUTION},
    {"response", COLUMN_SOLUTION},  {"completion", COLUMN_SOLUTION},
    {"status", COLUMN_STATUS},      {"box", COLUMN_BOX},
    {"diagonal", COLUMN_DIAGONAL},  {"regions", COLUMN_REGIONS},
};

Column sd_column_named(Text name, int *rank) {
    name = sd_trimmed(name);
    for (*rank = 0; *rank < (int)(sizeof names / sizeof *names); ++*rank)
        if (sd_text_is(name, names[*rank].name))
            return names[*rank].column;
    return COLUMN_COUNT;
}

void sd_refuse_two_answers(Intake *intake, int rank, int other_rank) {
    sd_refuse(&intake->fatal,
              "both '%s' and '%s' could be the answer; keep only the one to be graded",
              names[rank].name, names[other_rank].name);
}

static bool state_diagonal(LayoutRequest *stated, Text value, Reason *reason) {
    stated->diagonal =
        sd_text_is(value, "true") || sd_text_is(value, "yes") || sd_text_is(value, "1");
    return stated->diagonal || sd_text_is(value, "false") || sd_text_is(value, "no") ||
           sd_text_is(value, "0") || sd_refuse(reason, "diagonal must be true or false");
}

bool sd_state_rule(Intake *intake, Column column, Text value, Place place) {
    enum { LONGEST_RULE = 4 * MAX_CELLS };
    value = sd_trimmed(value);
    if (!value.length)
        return true;
    char text[LONGEST_RULE + 1];
    size_t length = value.length < LONGEST_RULE ? value.length : LONGEST_RULE;
    for (size_t i = 0; i < length; i++)
        text[i] =
            (char)(column == COLUMN_BOX && is_letter(value.bytes[i]) ? value.bytes[i] | ('a' - 'A')
                                                                     : value.bytes[i]);
    text[length] = '\0';
    Reason reason;
    bool sound;
    if (column == COLUMN_BOX)
        sound = sd_request_box(&intake->stated, text, &reason);
    else if (column == COLUMN_REGIONS)
        sound = sd_request_regions(&intake->stated, text, &reason);
    else
        sound = state_diagonal(&intake->stated, value, &reason);
    if (!sound)
        sd_intake_invalid(intake, false, place, "%s", reason.text);
    return sound;
}

// What a spreadsheet makes of a long run of digits: 4.3002E+78.
static bool is_rounded_number(Text value) {
    const char *end = value.bytes + value.length;
    return value.length >= 5 && value.length < 26 && is_digit(*value.bytes) &&
           to_upper(end[-4]) == 'E' && end[-3] == '+' && is_digit(end[-2]) && is_digit(end[-1]);
}

bool sd_value_resembles_board(const Intake *intake, Text value) {
    Tally tally = {0};
    for (Text rest = value, word; sd_next_word(&rest, &word);)
        sd_tally_add(&tally, word, &intake->symbols);
    int order = sd_order_of_cells(tally.total);
    bool fits = order && sd_tally_order(&tally, &intake->symbols) <= order;
    return fits || is_rounded_number(value) || sd_fate_of_word(value.bytes, value.length) ||
           (tally.total >= 15 && (sd_tally_resembles_cells(&tally) ||
                                  (tally.total > MAX_ORDER && tally.blanks * 5 >= tally.total)));
}

// A board of several lines may have rules drawn between them, and sentences around them.
static Text without_rules(const Intake *intake, Text value, Buffer *copy) {
    for (const char *end; value.length; value = text_from(value, (size_t)(end - value.bytes))) {
        end = memchr(value.bytes, '\n', value.length);
        end = end ? end + 1 : value.bytes + value.length;
        Text line = {value.bytes, (size_t)(end - value.bytes)};
        RowKind kind = sd_row_measure(line, &intake->symbols).kind;
        if (kind != ROW_RULE && kind != ROW_CAPTION)
            sd_buffer_append(copy, line.bytes, line.length);
    }
    const char *text = sd_buffer_text(copy);
    return (Text){text, copy->failed ? 0 : copy->size};
}

void sd_hand_in_value(Intake *intake, Text value, Text status, Place place) {
    Text board = sd_trimmed(value);
    Text word = board.length ? board : sd_trimmed(status);
    Fate fate = sd_fate_of_word(word.bytes, word.length);
    if (fate != FATE_SOUND) {
        sd_intake_failure(intake, false, place, fate);
    } else if (!board.length) {
        sd_intake_invalid(intake, false, place, "the record has no board");
    } else if (is_rounded_number(board)) {
        sd_intake_invalid(
            intake, false, place,
            "a spreadsheet has rounded this board to a number; import the column as text");
    } else if (!sd_intake_repeat(
                   intake, board,
                   (Place){place.line, place.column + (uint32_t)(board.bytes - value.bytes)})) {
        Buffer copy = {0};
        if (memchr(board.bytes, '\n', board.length))
            value = board = without_rules(intake, board, &copy);
        OneLine found = sd_one_line_whole(intake, board);
        OneLine within = intake->options->answers && !found.order ? sd_one_line_find(intake, board)
                                                                  : (OneLine){0};
        found = within.order ? within : found;
        sd_one_line_hand_in(intake, &found, value, place);
        intake->out_of_memory |= copy.failed;
        sd_buffer_free(&copy);
    }
}
