// Chooses a kernel and makes room for it. Memory is left untouched until a search needs it, so a
// short job pays for few pages.
#include "engine/lanes/lanes.h"

#include <assert.h>
#include <stdlib.h>

#include "engine/lanes/state.h"

bool sd_lanes_fit(const Layout *layout) {
    return same_box(layout->box, (Box){3, 3}) && !layout->diagonal && !layout->jigsaw;
}

static Kernel choose_kernel(Isa isa) {
    assert(sd_isa_available(isa));
#if defined(__x86_64__)
    if (sd_isa_resolve(isa) == ISA_AVX2)
        return sd_kernel_avx2_3x3();
#endif
    (void)isa;
    return sd_kernel_portable_3x3();
}

// By hand, as Windows has no aligned_alloc.
static void *align_as_board(void *memory) {
    return (uint8_t *)memory + -(uintptr_t)memory % alignof(Board);
}

Lanes *sd_lanes_new(const Layout *layout, Isa isa) {
    assert(sd_lanes_fit(layout));
    Kernel kernel = choose_kernel(isa);
    // Zeroed, because unused lanes are swept too; but not the forks, which are most of the memory.
    void *allocation = calloc(1, alignof(Board) + sizeof(Lanes) + kernel.scratch_size);
    void *forks_allocation = malloc(alignof(Board) + sizeof(Forks));
    if (!allocation || !forks_allocation) {
        free(allocation);
        free(forks_allocation);
        return NULL;
    }
    Lanes *lanes = align_as_board(allocation);
    lanes->forks = align_as_board(forks_allocation);
    lanes->forks_allocation = forks_allocation;
    lanes->kernel = kernel;
    lanes->allocation = allocation;
    lanes->scratch = lanes + 1;
    lanes->cell_count = layout->order * layout->order;
    lanes->all_digits = all_digits(layout->order);
    for (int cell = 0; cell < lanes->cell_count; cell++)
        lanes->places[branch_code(kernel.box, cell)] = cell_place(kernel.box, cell);
    return lanes;
}

void sd_lanes_free(Lanes *lanes) {
    if (!lanes)
        return;
    free(lanes->forks_allocation);
    free(lanes->allocation);
}

// A job ends with some rounds in which most lanes are idle; this makes them a small share.
size_t sd_lanes_appetite(const Lanes *lanes) {
    return (size_t)lanes->kernel.lanes * 32;
}
