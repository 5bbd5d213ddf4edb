// The 9x9 kernel in the 16-byte vectors that the compiler's default target has; on ARM, NEON.
#define BOX_ROWS 3
#define BOX_COLUMNS 3
#include "engine/lanes/rounds.h"

Kernel sd_kernel_portable_3x3(void) {
    return this_kernel();
}
