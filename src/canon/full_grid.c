// In a full grid every arrangement ties on the first row, 123456789, and the second decides. There
// a cell's name is the position of the column where the first row has its digit. So choosing one
// column forces that partner into the first position still open to it, and few choices remain.
#include <string.h>

#include "canon/arrangement.h"

enum { OPEN = 9 };

typedef struct Pair {
    Round *round;
    const uint8_t *top;
    uint8_t partners[9];
    Arrangement start;
} Pair;

typedef struct Seating {
    uint8_t column_at[9], position_of[9], stack_position[3];
    uint8_t stacks_seated;
} Seating;

static int first_open_position(const Seating *seating, int column) {
    int stack = seating->stack_position[column / 3];
    int position = 3 * (stack == OPEN ? seating->stacks_seated : stack);
    while (seating->column_at[position] != OPEN)
        position++;
    return position;
}

static void seat(Seating *seating, int column) {
    int position = first_open_position(seating, column);
    if (seating->stack_position[column / 3] == OPEN)
        seating->stack_position[column / 3] = seating->stacks_seated++;
    seating->column_at[position] = (uint8_t)column;
    seating->position_of[column] = (uint8_t)position;
}

static void enter(const Pair *pair, const Seating *seating, uint64_t row) {
    Arrangement arrangement = pair->start;
    for (int position = 0; position < 9; position++) {
        arrangement.stacks[position / 3].columns[position % 3] = seating->column_at[position];
        arrangement.names[pair->top[seating->column_at[position]]] = (uint8_t)(position + 1);
    }
    round_enter(pair->round, row, &arrangement);
}

static void seat_from(const Pair *pair, Seating seating, int position, uint64_t row) {
    for (; position < 9 && seating.column_at[position] != OPEN; position++) {
        int partner = pair->partners[seating.column_at[position]];
        if (seating.position_of[partner] == OPEN)
            seat(&seating, partner);
        row = row << 4 | (seating.position_of[partner] + 1U);
        if (!round_allows(pair->round, row, position + 1))
            return;
    }
    if (position == 9) {
        enter(pair, &seating, row);
        return;
    }
    for (int column = 0; column < 9; column++) {
        if (seating.position_of[column] != OPEN ||
            first_open_position(&seating, column) != position)
            continue;
        Seating next = seating;
        seat(&next, column);
        seat_from(pair, next, position, row);
    }
}

static bool rows_are_full(const uint8_t *board) {
    for (int row = 0; row < 9; row++) {
        unsigned digits = 0;
        for (int column = 0; column < 9; column++)
            digits |= 1U << board[9 * row + column];
        if (digits != 0x3fe)
            return false;
    }
    return true;
}

static void try_pair(Round *round, const uint8_t *board, int transposed, int top, int second) {
    Pair pair = {.round = round,
                 .top = board + 9 * top,
                 .start = {.named = 9,
                           .transposed = (uint8_t)transposed,
                           .band = (uint8_t)(top / 3),
                           .taken = (uint16_t)(1U << top | 1U << second)}};
    uint8_t column_of[10];
    for (uint8_t column = 0; column < 9; column++)
        column_of[pair.top[column]] = column;
    for (int column = 0; column < 9; column++)
        pair.partners[column] = column_of[board[9 * second + column]];
    Seating seating;
    memset(&seating, OPEN, sizeof seating);
    seating.stacks_seated = 0;
    seat_from(&pair, seating, 0, 0);
}

bool sd_open_full_grid(Round *round, const uint8_t (*boards)[81]) {
    if (!rows_are_full(boards[0]) || !rows_are_full(boards[1]))
        return false;
    for (int transposed = 0; transposed < 2; transposed++)
        for (int top = 0; top < 9; top++)
            for (int step = 1; step < 3; step++)
                try_pair(round, boards[transposed], transposed, top,
                         top / 3 * 3 + (top + step) % 3);
    return true;
}
