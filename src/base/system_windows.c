// What the library asks of Windows.
#include "base/cpu.h"
#include "base/entropy.h"

#if defined(_WIN32)

#include <windows.h>

#include <ntsecapi.h>

bool sd_entropy(uint64_t *seed) {
    return RtlGenRandom(seed, sizeof *seed);
}

// The mask is empty for a process that spans several groups of 64 cores.
int sd_core_count(void) {
    DWORD_PTR allowed, present;
    if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present) && allowed)
        return __builtin_popcountll(allowed);
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

#endif
