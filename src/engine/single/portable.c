// The kernel in SSE2, NEON, WebAssembly's SIMD or plain words, as the compiler finds.
#define THIS_KERNEL sd_single_portable
#include "engine/single/search.h"
