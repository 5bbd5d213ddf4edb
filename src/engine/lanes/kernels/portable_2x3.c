// The kernel for 6x6, in the 16-byte vectors of the compiler's default target.
#define BOX_ROWS 2
#define BOX_COLUMNS 3
#define THIS_KERNEL sd_kernel_portable_2x3
#include "engine/lanes/rounds.h"
