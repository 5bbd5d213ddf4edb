// The kernel for 8x8, in the 16-byte vectors of the compiler's default target.
#define BOX_ROWS 2
#define BOX_COLUMNS 4
#define THIS_KERNEL sd_kernel_portable_2x4
#include "engine/lanes/rounds.h"
