// Chooses a build of the kernel, and keeps its stack of boards off the caller's own stack, which in
// a thread or in WebAssembly may be small.
#include "engine/single/single.h"

#include <assert.h>
#include <stdlib.h>

#include "engine/single/kernel.h"

struct Single {
    SingleKernel *kernel;
    uint8_t memory[VECTOR_BYTES + STACK_BYTES];
};

bool sd_single_fits(const Layout *layout) {
    return !layout->diagonal && !layout->jigsaw && same_box(layout->box, (Box){3, 3});
}

Single *sd_single_new(Isa isa) {
    assert(sd_isa_available(isa));
    Single *single = malloc(sizeof *single);
    if (!single)
        return NULL;
    single->kernel = sd_single_portable;
#if defined(__x86_64__)
    if (sd_isa_resolve(isa) == ISA_AVX2)
        single->kernel = sd_single_avx2;
    if (sd_isa_resolve(isa) == ISA_AVX512)
        single->kernel = sd_single_avx512;
#else
    (void)isa;
#endif
    return single;
}

void sd_single_free(Single *single) {
    free(single);
}

bool sd_single_run(Single *single, SingleSearch *search, Budget *budget) {
    // Aligned by hand, as Windows has no aligned_alloc.
    uint8_t *stack = single->memory + -(uintptr_t)single->memory % VECTOR_BYTES;
    return single->kernel(stack, search, budget);
}
