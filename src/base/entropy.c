#include "base/entropy.h"

#include <sys/random.h>
#include <unistd.h>

bool sd_entropy(uint64_t *seed) {
    return getentropy(seed, sizeof *seed) == 0;
}
