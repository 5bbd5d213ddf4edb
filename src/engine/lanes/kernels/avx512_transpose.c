// The transposes of the AVX-512 kernel.
#define VECTOR_AVX512
#include "engine/lanes/kernels/x86.h"
