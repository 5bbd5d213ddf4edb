// Runs the built program as a user would. A PROGRAM_TEST works in an empty folder of its own, and
// all that it is given here (text, descriptors, processes) is released when it ends, pass or fail.
// Arguments are one string, split at spaces except within single quotes.
#ifndef SUDOKU_TESTS_PROGRAM_H
#define SUDOKU_TESTS_PROGRAM_H

#include <stdbool.h>
#include <sys/types.h>

#include "base/reason.h"
#include "support/testing.h"

#define PROGRAM_TEST(test) cmocka_unit_test_setup_teardown(test, enter_scratch, leave_scratch)
int enter_scratch(void **state);
int leave_scratch(void **state);

// One row of a table of calls.
typedef struct Case {
    const char *arguments;
    const char *input; // both standard input and the file input.txt; may be NULL
    const char *out;   // all of standard output
    int status;
    const char *err[3]; // parts of standard error; with none, it must be empty
} Case;

#define CHECK_CASES(cases) check_cases(cases, COUNT_OF(cases))
void check_cases(const Case *cases, size_t count);

typedef struct Run {
    int status; // the exit code, or minus the signal that killed it
    const char *out, *err;
} Run;

// `input` is standard input, and may be NULL.
Run run_program(const char *arguments, const char *input);

// Fails, showing standard error, unless the run ended with this status.
void assert_status(Run run, int status);

// For a test that talks to the program while it runs. Zeroed, input is empty and output captured.
typedef struct Launch {
    int in, out, err;      // descriptors to use instead
    off_t file_size_limit; // in bytes
    int ignored_signal;
} Launch;

typedef struct Process {
    pid_t id;
    int captured_out, captured_err;
} Process;

// A process that hangs is ended by SIGALRM after a minute.
Process start_program(const char *arguments, Launch launch);
Run finish_program(Process process);

// What one end is sent, the other receives.
typedef struct Channel {
    int ours, theirs;
} Channel;

Channel pipe_to_program(void);
Channel pipe_from_program(void);
Channel open_terminal(void);
int open_file(const char *path, int flags);
void close_early(int descriptor);
void send_text(int descriptor, const char *text);
bool has_input(int descriptor, int milliseconds_to_wait);

// Reads until `part` has come, and returns all that came. Fails after half a minute of silence.
const char *receive_until(int descriptor, const char *part);

void write_file(const char *path, const char *text);
const char *read_file(const char *path);

// The names in a folder, hidden ones too, sorted and joined by spaces.
const char *list_folder(const char *path);

char *new_text(size_t length); // zeroed, with room for a terminator
PRINTF_LIKE(1) const char *text_of(const char *format, ...);
const char *repeated(const char *text, size_t copies);

#endif
