// The kernel for 9x9, in the 16-byte vectors of the compiler's default target.
#define BOX_ROWS 3
#define BOX_COLUMNS 3
#define THIS_KERNEL sd_kernel_portable_3x3
#include "engine/lanes/rounds.h"
