// A descriptor may have been left non-blocking by whoever handed it over; reads wait all the same.
#include "format/input/descriptor.h"

#if !defined(_WIN32)

#include <errno.h>
#include <poll.h>
#include <unistd.h>

bool sd_descriptor_ready(int descriptor, int milliseconds) {
    struct pollfd wanted = {.fd = descriptor, .events = POLLIN};
    return poll(&wanted, 1, milliseconds) != 0;
}

ptrdiff_t sd_descriptor_read(int descriptor, char *into, size_t room) {
    for (;;) {
        ssize_t size = read(descriptor, into, room);
        if (size >= 0 || (errno != EAGAIN && errno != EINTR))
            return size;
        if (errno == EAGAIN)
            sd_descriptor_ready(descriptor, -1);
    }
}

#endif
