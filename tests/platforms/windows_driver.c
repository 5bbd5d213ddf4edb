// Gives Sudoku.exe what only a Windows program can: real pipes, a console, Ctrl-C and a locked
// file. It prints what it sees and the program's exit code; windows.sh does the judging.
//
//     driver SCENE COMMAND_LINE [TEXT]
#include <fcntl.h>
#include <io.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>
#include <windows.h>

enum { PATIENCE_MS = 30000, PAUSE_MS = 10, MOST_UNITS = 1024 };

static SECURITY_ATTRIBUTES inheritable = {sizeof inheritable, NULL, TRUE};

static void require(bool done, const char *action) {
    if (done)
        return;
    printf("driver: cannot %s: error %lu\n", action, GetLastError());
    exit(EXIT_FAILURE);
}

static HANDLE start(WCHAR *command, HANDLE input, HANDLE output, HANDLE errors, DWORD flags) {
    STARTUPINFOW streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = input,
                            .hStdOutput = output,
                            .hStdError = errors};
    PROCESS_INFORMATION started;
    require(CreateProcessW(NULL, command, NULL, NULL, TRUE, flags, NULL, NULL, &streams, &started),
            "start the program");
    return started.hProcess;
}

static DWORD exit_code(HANDLE process) {
    DWORD code = 0;
    require(WaitForSingleObject(process, PATIENCE_MS) == WAIT_OBJECT_0 &&
                GetExitCodeProcess(process, &code),
            "see the program end");
    return code;
}

static void print_exit(HANDLE process) {
    printf("exit %lx\n", exit_code(process));
}

static HANDLE open_shared(const WCHAR *name, DWORD sharing) {
    HANDLE file = CreateFileW(name, GENERIC_READ | GENERIC_WRITE, sharing, &inheritable,
                              OPEN_EXISTING, 0, NULL);
    require(file != INVALID_HANDLE_VALUE, "open a file");
    return file;
}

static HANDLE open_console(const WCHAR *name) {
    return open_shared(name, FILE_SHARE_READ | FILE_SHARE_WRITE);
}

typedef struct Piped {
    HANDLE process, questions, answers;
} Piped;

static Piped start_piped(WCHAR *command) {
    Piped piped = {0};
    HANDLE input = NULL, output = NULL;
    require(CreatePipe(&input, &piped.questions, &inheritable, 0) &&
                CreatePipe(&piped.answers, &output, &inheritable, 0) &&
                SetHandleInformation(piped.questions, HANDLE_FLAG_INHERIT, 0) &&
                SetHandleInformation(piped.answers, HANDLE_FLAG_INHERIT, 0),
            "make pipes");
    piped.process = start(command, input, output, GetStdHandle(STD_OUTPUT_HANDLE), 0);
    CloseHandle(input);
    CloseHandle(output);
    return piped;
}

static void ask(const Piped *piped, const WCHAR *puzzle) {
    char line[MOST_UNITS];
    int length = snprintf(line, sizeof line, "%ls\r\n", puzzle);
    require(WriteFile(piped->questions, line, (DWORD)length, &(DWORD){0}, NULL), "write");
}

static void print_answer(const Piped *piped) {
    for (char byte = 0; byte != '\n'; putchar(byte))
        require(ReadFile(piped->answers, &byte, 1, &(DWORD){0}, NULL), "read");
}

// Waits for each of two answers with the pipe open, and leaves before the third.
static void converse(WCHAR *command, const WCHAR *puzzle) {
    Piped piped = start_piped(command);
    for (int i = 0; i < 2; i++) {
        ask(&piped, puzzle);
        print_answer(&piped);
    }
    CloseHandle(piped.answers);
    ask(&piped, puzzle);
    print_exit(piped.process);
}

static BOOL WINAPI survive(DWORD event) {
    (void)event;
    return TRUE;
}

static void wait_for_draft(void) {
    WIN32_FIND_DATAW found;
    for (int waited = 0; FindFirstFileW(L".sudoku-*", &found) == INVALID_HANDLE_VALUE;
         waited += PAUSE_MS) {
        require(waited < PATIENCE_MS, "find the draft");
        Sleep(PAUSE_MS);
    }
}

// A shell's background jobs inherit an order to ignore Ctrl-C, so that is lifted first.
static void interrupt(WCHAR *command, const WCHAR *puzzle) {
    SetConsoleCtrlHandler(NULL, FALSE);
    SetConsoleCtrlHandler(survive, TRUE);
    Piped piped = start_piped(command);
    ask(&piped, puzzle);
    wait_for_draft();
    require(GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0), "press Ctrl-C");
    print_exit(piped.process);
}

// Holds the file as a spreadsheet would.
static void hold(WCHAR *command, const WCHAR *file) {
    open_shared(file, FILE_SHARE_READ);
    print_exit(start_piped(command).process);
}

static void type(HANDLE keyboard, const WCHAR *text) {
    for (; *text; text++) {
        INPUT_RECORD event = {.EventType = KEY_EVENT};
        event.Event.KeyEvent = (KEY_EVENT_RECORD){.bKeyDown = TRUE,
                                                  .wRepeatCount = 1,
                                                  .wVirtualKeyCode = *text == L'\r' ? VK_RETURN : 0,
                                                  .uChar.UnicodeChar = *text};
        require(WriteConsoleInputW(keyboard, &event, 1, &(DWORD){0}), "type");
    }
}

// Types the text, and prints the screen once the program has ended.
static void console(WCHAR *command, const WCHAR *typed) {
    HANDLE keyboard = open_console(L"CONIN$"), screen = open_console(L"CONOUT$");
    type(keyboard, typed);
    print_exit(start(command, keyboard, screen, screen, 0));
    CONSOLE_SCREEN_BUFFER_INFO facts = {0};
    require(GetConsoleScreenBufferInfo(screen, &facts), "measure the screen");
    for (SHORT row = 0; row < facts.dwCursorPosition.Y; row++) {
        WCHAR units[MOST_UNITS] = L"";
        char line[3 * MOST_UNITS];
        DWORD count = 0;
        ReadConsoleOutputCharacterW(screen, units, (DWORD)facts.dwSize.X, (COORD){0, row}, &count);
        while (count && units[count - 1] == L' ')
            units[--count] = L'\0';
        WideCharToMultiByte(CP_UTF8, 0, units, -1, line, sizeof line, NULL, NULL);
        puts(line);
    }
}

// The scene is played by a second copy of the driver, on a console of its own with no window.
int wmain(int count, WCHAR **words);
int wmain(int count, WCHAR **words) {
    static const struct {
        const WCHAR *name;
        void (*play)(WCHAR *command, const WCHAR *text);
    } scenes[] = {
        {L"converse", converse}, {L"interrupt", interrupt}, {L"hold", hold}, {L"console", console}};
    (void)_setmode(_fileno(stdout), _O_BINARY);
    if (!getenv("DRIVER_HAS_CONSOLE")) {
        HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
        (void)_putenv("DRIVER_HAS_CONSOLE=1");
        return (int)exit_code(start(GetCommandLineW(), NULL, output, output, CREATE_NO_WINDOW));
    }
    for (size_t i = 0; count > 2 && i < ARRAYSIZE(scenes); i++) {
        if (wcscmp(words[1], scenes[i].name) == 0) {
            scenes[i].play(words[2], count > 3 ? words[3] : L"");
            return EXIT_SUCCESS;
        }
    }
    return EXIT_FAILURE;
}
