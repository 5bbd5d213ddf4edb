// The kernel for 5x5 without boxes, in the 16-byte vectors of the compiler's default target.
#define BOX_ROWS 1
#define BOX_COLUMNS 5
#define THIS_KERNEL sd_kernel_portable_1x5
#include "engine/lanes/rounds.h"
