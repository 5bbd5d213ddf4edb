#include "support/testing.h"

#include <string.h>

void cells_from_text(const char *text, uint8_t *cells) {
    static const char symbols[] = "123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    for (; *text; text++) {
        const char *found = strchr(symbols, *text);
        *cells++ = found ? (uint8_t)(found - symbols + 1) : 0;
    }
}

size_t occurrences(const char *text, const char *part) {
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("\"%s\" is not in \"%s\"", part, text);
}
