// The kernel for 4x4, in the 16-byte vectors of the compiler's default target.
#define BOX_ROWS 2
#define BOX_COLUMNS 2
#define THIS_KERNEL sd_kernel_portable_2x2
#include "engine/lanes/rounds.h"
