// The transposes that all portable kernels share.
#include "engine/lanes/transposing.h"
