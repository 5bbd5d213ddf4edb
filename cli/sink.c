#include "sink.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "report.h"

bool sd_sink_open(Sink *sink, const Settings *settings, unsigned fields) {
    Reason reason;
    bool named = settings->output && strcmp(settings->output, "-") != 0;
    *sink = (Sink){.file = sd_output_open(settings->output, &reason),
                   .name = named ? settings->output : "standard output",
                   .format = sd_format_for(settings->format, fields),
                   .fields = fields};
    if (!sink->file) {
        sd_say("%s", reason.text);
        return false;
    }
    sink->on_terminal = isatty(sd_output_descriptor(sink->file));
    return true;
}

// Returns 0, or the error.
static int write_bytes(int descriptor, const char *bytes, size_t size) {
    while (size) {
        ssize_t written = write(descriptor, bytes, size);
        if (written >= 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

static bool write_all(Sink *sink, const char *bytes, size_t size) {
    if (sink->failed || sink->reader_left)
        return false;
    if (sink->on_terminal)
        sd_report_hold();
    int error = write_bytes(sd_output_descriptor(sink->file), bytes, size);
    if (sink->on_terminal)
        sd_report_release();
    sink->reader_left = error == EPIPE;
    sink->failed = error && error != EPIPE;
    if (sink->failed)
        sd_say("cannot write %s: %s", sink->name, strerror(error));
    return !error;
}

bool sd_sink_write(Sink *sink, const Buffer *bytes) {
    if (bytes->size && !sink->begun && sink->format && sink->format->begin) {
        Buffer head = {0};
        sink->format->begin(&head, sink->fields);
        sink->failed |= head.failed;
        write_all(sink, head.bytes, head.size);
        sd_buffer_free(&head);
    }
    sink->begun |= bytes->size > 0;
    return write_all(sink, bytes->bytes, bytes->size);
}

void sd_sink_note_rules(Sink *sink, const Writer *writer) {
    if (sink->told_of_rules || writer->format->holds(writer->layout))
        return;
    Buffer options = {0};
    sd_write_layout_options(&options, writer->layout);
    sd_say("note: the %s format does not record these rules; read the output with %s",
           writer->format->name, sd_buffer_text(&options));
    sd_buffer_free(&options);
    sink->told_of_rules = true;
}

bool sd_sink_close(Sink *sink, bool keep) {
    if (sink->begun && sink->format && sink->format->end)
        write_all(sink, sink->format->end, strlen(sink->format->end));
    Reason reason;
    if (!keep || sink->failed || sink->reader_left) {
        sd_output_discard(sink->file);
    } else if (!sd_output_commit(sink->file, &reason)) {
        sd_say("%s", reason.text);
        sink->failed = true;
    }
    return !sink->failed;
}
