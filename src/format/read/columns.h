// The named parts of a record, which a table's columns and a JSON object's keys share.
#ifndef SUDOKU_FORMAT_READ_COLUMNS_H
#define SUDOKU_FORMAT_READ_COLUMNS_H

#include "format/read/intake.h"

typedef enum Column {
    COLUMN_PUZZLE,
    COLUMN_SOLUTION,
    COLUMN_STATUS,
    COLUMN_BOX,
    COLUMN_DIAGONAL,
    COLUMN_REGIONS,
    COLUMN_COUNT, // also: a name that means nothing to us
} Column;

// `rank` is lower for the names that say it more surely, such as "puzzle" against "input".
Column sd_column_named(Text name, int *rank);

// Ends the reading of answers: grading the reference in their place would pass them all.
void sd_refuse_two_answers(Intake *intake, int rank, int other_rank);

// Takes a box, diagonal or regions value into the intake's stated rules; an empty one states
// nothing. A wrong one makes the record invalid, and gives false.
bool sd_state_rule(Intake *intake, Column column, Text value, Place place);

// Whether a value could be a board, sound or damaged, rather than a name or a number.
bool sd_value_resembles_board(const Intake *intake, Text value);

// Hands in a value that is one board and nothing else, or else the failure that `status` names.
void sd_hand_in_value(Intake *intake, Text value, Text status, Place place);

#endif
