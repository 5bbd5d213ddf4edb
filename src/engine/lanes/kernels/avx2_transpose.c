// The transposes that all AVX2 kernels share.
#include "engine/lanes/kernels/x86.h"
