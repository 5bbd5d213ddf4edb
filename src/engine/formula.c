#include "engine/formula.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// Where a cell's row, column and block stand among its units.
enum { ROW, COLUMN, BLOCK };

typedef struct Group {
    int size;
    Literal members[MAX_ORDER];
} Group;

static void add_group(Formula *formula, const Group *group) {
    if (!group->size)
        return;
    uint32_t start = formula->starts[formula->group_count++];
    memcpy(formula->members + start, group->members, (size_t)group->size * sizeof(Literal));
    formula->starts[formula->group_count] = start + (uint32_t)group->size;
}

static void add_cell(Formula *formula, int cell) {
    Group group;
    group.size = 0;
    for (DigitSet rest = formula->candidates[cell]; rest; rest &= rest - 1)
        group.members[group.size++] = literal_of(formula, cell, lowest_digit(rest));
    add_group(formula, &group);
}

static uint64_t places_of(const Formula *formula, int unit, int digit) {
    const uint16_t *cells = cells_of_unit(formula->shape, unit);
    uint64_t places = 0;
    for (int position = 0; position < formula->shape->order; position++)
        places |= (formula->candidates[cells[position]] >> (digit - 1) & 1) << position;
    return at_most_one(places) ? 0 : places;
}

static void list_places(const Formula *formula, int unit, int digit, uint64_t places,
                        Group *group) {
    const uint16_t *cells = cells_of_unit(formula->shape, unit);
    for (group->size = 0; places; places &= places - 1)
        group->members[group->size++] = literal_of(formula, cells[lowest_bit(places)], digit);
}

// The literal that is true just if one of the places is, which must be fewer than MAX_ORDER.
static Literal add_segment(Formula *formula, Group *places) {
    if (places->size == 1)
        return places->members[0];
    Literal segment = 2 * formula->variable_count++;
    places->members[places->size++] = negated(segment);
    add_group(formula, places);
    return segment;
}

// Cuts a line where it passes from block to block, and tells each block of its segment.
static void add_line(Formula *formula, int line, int digit, Group *blocks) {
    const Shape *shape = formula->shape;
    const uint16_t *cells = cells_of_unit(shape, line);
    Group whole;
    whole.size = 0;
    for (uint64_t places = places_of(formula, line, digit); places;) {
        int block = shape->cell_units[cells[lowest_bit(places)]].units[BLOCK];
        uint64_t within = 0;
        for (uint64_t rest = places; rest; rest &= rest - 1)
            if (shape->cell_units[cells[lowest_bit(rest)]].units[BLOCK] == block)
                within |= rest & -rest;
        // A line that is a whole block of order 64 would overflow its group, and goes in halves.
        if (within == UINT64_MAX)
            within = UINT32_MAX;
        places &= ~within;
        Group part;
        list_places(formula, line, digit, within, &part);
        Group *crossed = &blocks[block - BLOCK * shape->order];
        crossed->members[crossed->size++] = whole.members[whole.size++] =
            add_segment(formula, &part);
    }
    add_group(formula, &whole);
}

static void add_digit(Formula *formula, int digit) {
    const Shape *shape = formula->shape;
    int order = shape->order;
    int unit = 0;
    bool has_blocks = shape->layout.jigsaw || shape->layout.box.rows;
    for (int direction = ROW; has_blocks && direction <= COLUMN; direction++) {
        Group blocks[MAX_ORDER];
        for (int block = 0; block < order; block++)
            blocks[block].size = 0;
        for (int line = 0; line < order; line++)
            add_line(formula, direction * order + line, digit, blocks);
        for (int block = 0; block < order; block++)
            add_group(formula, &blocks[block]);
        unit = (BLOCK + 1) * order;
    }
    for (; unit < shape->unit_count; unit++) {
        Group group;
        list_places(formula, unit, digit, places_of(formula, unit, digit), &group);
        add_group(formula, &group);
    }
}

bool sd_formula_init(Formula *formula, const Shape *shape, const DigitSet *candidates) {
    size_t cells = (size_t)shape->cell_count;
    *formula = (Formula){.shape = shape,
                         .candidates = malloc(cells * sizeof *candidates),
                         .first_variables = malloc(cells * sizeof(uint32_t))};
    if (!formula->candidates || !formula->first_variables)
        return false;
    memcpy(formula->candidates, candidates, cells * sizeof *candidates);
    for (size_t cell = 0; cell < cells; cell++) {
        assert(candidates[cell]);
        formula->first_variables[cell] = formula->candidate_count;
        if (!at_most_one(candidates[cell]))
            formula->candidate_count += (uint32_t)bit_count(candidates[cell]);
    }
    // A segment is in three groups, but takes two candidates or more out of two each.
    size_t most = (size_t)formula->candidate_count * (MAX_GROUPS_OF_LITERAL + 1) + 1;
    formula->starts = malloc(most * sizeof *formula->starts);
    formula->members = malloc(most * sizeof *formula->members);
    if (!formula->starts || !formula->members)
        return false;
    formula->starts[0] = 0;
    formula->variable_count = formula->candidate_count;
    for (int cell = 0; cell < shape->cell_count; cell++)
        if (!at_most_one(candidates[cell]))
            add_cell(formula, cell);
    for (int digit = 1; digit <= shape->order; digit++)
        add_digit(formula, digit);
    return true;
}

void sd_formula_release(Formula *formula) {
    free(formula->candidates);
    free(formula->first_variables);
    free(formula->starts);
    free(formula->members);
}
