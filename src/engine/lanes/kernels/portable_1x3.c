// The kernel for 3x3 without boxes, in the 16-byte vectors of the compiler's default target.
#define BOX_ROWS 1
#define BOX_COLUMNS 3
#define THIS_KERNEL sd_kernel_portable_1x3
#include "engine/lanes/rounds.h"
