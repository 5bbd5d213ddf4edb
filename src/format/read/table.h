// CSV and TSV with a header that names the puzzle's column. A title may hold such a name too, so a
// header counts only once the row after it has a board in that column.
#ifndef SUDOKU_FORMAT_READ_TABLE_H
#define SUDOKU_FORMAT_READ_TABLE_H

#include "format/read/columns.h"

// A zeroed Table has seen no header.
typedef struct Table {
    char delimiter; // 0 without a header
    bool confirmed;
    size_t field_count;
    size_t positions[COLUMN_COUNT]; // from 1; 0 for a column that is absent

    int answer_ranks[2]; // of two names that could each be the answer's; equal otherwise

    // A row whose quoted field runs on over several lines.
    Buffer open_row;
    uint64_t open_line;
} Table;

// Remembers the line if it could be a header.
void sd_table_try_header(Table *table, Text line);

// Whether the line is a row of the table, and so for sd_table_read_line.
bool sd_table_claims(Table *table, Intake *intake, Text line);
void sd_table_read_line(Table *table, Intake *intake, Text line, uint64_t number);

// At the end of the input.
void sd_table_close(Table *table, Intake *intake);

#endif
