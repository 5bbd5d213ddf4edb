#include "base/reason.h"

#include <stdarg.h>
#include <stdio.h>

void sd_word_reason(Reason *reason, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(reason->text, sizeof reason->text, format, arguments);
    va_end(arguments);
}
