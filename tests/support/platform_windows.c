#include "support/platform.h"

#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <windows.h>
#include <winioctl.h>

enum { COMMAND_SIZE = 32768, PIPE_BYTES = 65536 };

typedef struct {
    wchar_t text[VELO_PATH_SIZE];
} wide_path;

static void skip_because(const char *reason)
{
    print_message("Skipped: %s\n", reason);
    skip();
}

/* With the prefix, it may be of any length. */
static wide_path widen(const char *path)
{
    wide_path given, full = {L"\\\\?\\"};
    assert_true(MultiByteToWideChar(CP_UTF8, 0, path, -1, given.text, VELO_PATH_SIZE));
    assert_true(GetFullPathNameW(given.text, VELO_PATH_SIZE - 4, full.text + 4, NULL));
    return full;
}

void find_temporary_folder(char path[VELO_PATH_SIZE])
{
    wide_path wide;
    const DWORD length = GetTempPathW(VELO_PATH_SIZE, wide.text);
    assert_that(length > 0, "there is no folder for temporary files");
    wide.text[length - 1] = L'\0'; /* its last backslash */
    assert_true(WideCharToMultiByte(CP_UTF8, 0, wide.text, -1, path, VELO_PATH_SIZE, NULL, NULL));
}

bool remove_entry(const char *path)
{
    const wide_path wide = widen(path);
    return DeleteFileW(wide.text) || RemoveDirectoryW(wide.text);
}

/* tmpfile would make it at the root of the drive, where few may write. */
FILE *open_scratch_file(void)
{
    wide_path folder, name;
    assert_true(GetTempPathW(VELO_PATH_SIZE, folder.text));
    assert_true(GetTempFileNameW(folder.text, L"vel", 0, name.text));
    FILE *file = _fdopen(_wopen(name.text, _O_RDWR | _O_BINARY | _O_TEMPORARY), "w+b");
    assert_that(file, "cannot make a scratch file");
    return file;
}

void lengthen_file(const char *path, int64_t size)
{
    const wide_path wide = widen(path);
    HANDLE file = CreateFileW(wide.text, GENERIC_WRITE, 0, NULL, OPEN_EXISTING, 0, NULL);
    DWORD unused;
    DeviceIoControl(file, FSCTL_SET_SPARSE, NULL, 0, NULL, 0, &unused, NULL);
    assert_true(SetFilePointerEx(file, (LARGE_INTEGER){.QuadPart = size}, NULL, FILE_BEGIN));
    assert_true(SetEndOfFile(file));
    CloseHandle(file);
}

void make_hard_link(const char *target, const char *path)
{
    const wide_path wide_target = widen(target), wide = widen(path);
    assert_true(CreateHardLinkW(wide.text, wide_target.text, NULL));
}

void make_symbolic_link(const char *target, const char *path)
{
    (void)target, (void)path;
    skip_because("on Windows, an ordinary user may not make a symbolic link");
}

void make_named_pipe(const char *path)
{
    (void)path;
    skip_because("on Windows, a pipe cannot lie in a folder");
}

/* Here the name is velo's own invention, and no file is at risk. */
const char *path_to_descriptor(int descriptor, const char *link)
{
    (void)link;
    if (descriptor != 1)
        skip_because("on Windows, only standard output has a path");
    return "/dev/stdout";
}

void limit_file_size(size_t bytes)
{
    if (bytes > 0)
        skip_because("Windows cannot limit the size of a process's files");
}

/* Adds a word in the quotes that a C program takes off again: backslashes are doubled only where
 * they come before a quote. */
static char *add_word(char *end, const char *word)
{
    *end++ = '"';
    for (const char *next = word; *next; next++) {
        const char after_backslashes = next[strspn(next, "\\")];
        if (after_backslashes == '"' || after_backslashes == '\0')
            *end++ = '\\';
        *end++ = *next;
    }
    memcpy(end, "\" ", sizeof "\" ");
    return end + 2;
}

static HANDLE copy_to_inherit(int descriptor)
{
    HANDLE self = GetCurrentProcess(), copy = NULL;
    DuplicateHandle(self, (HANDLE)_get_osfhandle(descriptor), self, &copy, 0, TRUE,
                    DUPLICATE_SAME_ACCESS);
    return copy;
}

pid_t start_program_in(const char *folder, invocation how, int out, int err)
{
    limit_file_size(how.file_limit);
    static char command[COMMAND_SIZE];
    static wchar_t wide_command[COMMAND_SIZE];
    char *end = command;
    for (const char *const *word = how.words; *word; word++)
        end = add_word(end, *word);
    assert_true(MultiByteToWideChar(CP_UTF8, 0, command, -1, wide_command, COMMAND_SIZE));

    const int read_only = _open("NUL", _O_RDONLY);
    STARTUPINFOW streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdInput = copy_to_inherit(how.input),
                            .hStdOutput = copy_to_inherit(how.no_stdout ? read_only : out),
                            .hStdError = copy_to_inherit(err)};
    _close(read_only);
    const wide_path place = widen(folder); /* A current folder cannot have the prefix. */
    PROCESS_INFORMATION child;
    const bool started = CreateProcessW(NULL, wide_command, NULL, NULL, TRUE, 0, NULL,
                                        place.text + 4, &streams, &child);
    CloseHandle(streams.hStdInput);
    CloseHandle(streams.hStdOutput);
    CloseHandle(streams.hStdError);
    assert_that(started, "cannot run %s", command);
    CloseHandle(child.hThread);
    return (pid_t)(intptr_t)child.hProcess;
}

int wait_for_status(pid_t program)
{
    HANDLE process = (HANDLE)(intptr_t)program;
    DWORD status = 0;
    WaitForSingleObject(process, INFINITE);
    assert_true(GetExitCodeProcess(process, &status));
    CloseHandle(process);
    return (int)status;
}

void make_pipe(int ends[2])
{
    assert_int_equal(_pipe(ends, PIPE_BYTES, _O_BINARY | _O_NOINHERIT), 0);
}

void set_variable(const char *name, const char *value)
{
    assert_int_equal(_putenv_s(name, value ? value : ""), 0);
}
