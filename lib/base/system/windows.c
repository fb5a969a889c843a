/* system.h on Windows. The Win32 functions that take char use a local code page, which lacks most
 * letters, so every path is converted to UTF-16. */
#include "system.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <wchar.h>
#include <windows.h>

/* A path with one of these prefixes may be longer than MAX_PATH. In a network path, the second
 * prefix replaces the first backslash. */
#define LONG_PREFIX L"\\\\?\\"
#define LONG_SERVER_PREFIX L"\\\\?\\UNC"
#define DEVICE_PREFIX L"\\\\.\\"

enum {
    SHARED = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    LONGEST_PLAIN_PATH = MAX_PATH - 13, /* The name of a folder must leave room for a file's. */
};

typedef struct {
    wchar_t text[VELO_PATH_SIZE + 16];
} wide_path;

/* ---- Failures ---- */

static bool fail_with(int reason)
{
    errno = reason;
    return false;
}

static bool fail_as_windows_says(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_BAD_NETPATH:
    case ERROR_BAD_NET_NAME:
        return fail_with(ENOENT);
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
    case ERROR_WRITE_PROTECT:
        return fail_with(EACCES);
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS:
        return fail_with(EEXIST);
    case ERROR_DISK_FULL:
        return fail_with(ENOSPC);
    case ERROR_DIRECTORY:
        return fail_with(ENOTDIR);
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_INSUFFICIENT_BUFFER:
        return fail_with(ENAMETOOLONG);
    case ERROR_NO_UNICODE_TRANSLATION:
        return fail_with(EILSEQ);
    case ERROR_INVALID_NAME:
        return fail_with(EINVAL);
    default:
        return fail_with(EIO);
    }
}

/* ---- Paths ---- */

static bool starts_with(const wchar_t *text, const wchar_t *start)
{
    return wcsncmp(text, start, wcslen(start)) == 0;
}

/* The result is absolute, which also turns a name such as NUL into that of its device. */
static bool widen(const char *path, wide_path *wide)
{
    wchar_t given[VELO_PATH_SIZE], full[VELO_PATH_SIZE];
    if (!*path)
        return fail_with(ENOENT);
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given, VELO_PATH_SIZE))
        return fail_as_windows_says();
    const DWORD length = GetFullPathNameW(given, VELO_PATH_SIZE, full, NULL);
    if (length == 0)
        return fail_as_windows_says();
    if (length >= VELO_PATH_SIZE)
        return fail_with(ENAMETOOLONG);

    if (length <= LONGEST_PLAIN_PATH || starts_with(full, LONG_PREFIX) ||
        starts_with(full, DEVICE_PREFIX))
        wcscpy(wide->text, full);
    else if (starts_with(full, L"\\\\"))
        wcscat(wcscpy(wide->text, LONG_SERVER_PREFIX), full + 1);
    else
        wcscat(wcscpy(wide->text, LONG_PREFIX), full);
    return true;
}

static bool narrow(const wchar_t *wide, char text[VELO_PATH_SIZE])
{
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, VELO_PATH_SIZE, NULL, NULL) ||
           fail_as_windows_says();
}

static bool has_drive(const char *path)
{
    return isalpha((unsigned char)path[0]) && path[1] == ':';
}

const char *velo_path_name(const char *path)
{
    const char *name = has_drive(path) ? path + 2 : path;
    for (const char *slash; (slash = strpbrk(name, "/\\")) != NULL;)
        name = slash + 1;
    return name;
}

bool velo_path_is_absolute(const char *path)
{
    return path[0] == '/' || path[0] == '\\' || has_drive(path);
}

/* Opens a file or a folder only to ask about it, which disturbs no other user of it. */
static bool open_to_ask(const wide_path *path, HANDLE *file)
{
    *file =
        CreateFileW(path->text, 0, SHARED, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    return *file != INVALID_HANDLE_VALUE || fail_as_windows_says();
}

bool velo_path_resolve(const char *path, char resolved[VELO_PATH_SIZE])
{
    wide_path given, final;
    HANDLE file;
    if (!widen(path, &given) || !open_to_ask(&given, &file))
        return false;
    const DWORD length = GetFinalPathNameByHandleW(file, final.text, VELO_PATH_SIZE, 0);
    CloseHandle(file);

    /* Some drivers cannot tell, and their disks have no links to follow. */
    wchar_t *best = length > 0 && length < VELO_PATH_SIZE ? final.text : given.text;
    if (starts_with(best, LONG_SERVER_PREFIX L"\\")) {
        best += wcslen(LONG_SERVER_PREFIX) - 1;
        *best = L'\\';
    } else if (starts_with(best, LONG_PREFIX)) {
        best += wcslen(LONG_PREFIX);
    }
    return narrow(best, resolved);
}

/* Windows tells where a link leads only if something is there, so a dangling link fails. */
bool velo_path_follow(const char *path, char end[VELO_PATH_SIZE])
{
    wide_path wide;
    if (!widen(path, &wide))
        return false;
    const DWORD attributes = GetFileAttributesW(wide.text);
    if (attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_REPARSE_POINT)
        return velo_path_resolve(path, end);
    return snprintf(end, VELO_PATH_SIZE, "%s", path) < VELO_PATH_SIZE || fail_with(ENAMETOOLONG);
}

/* Windows has no paths for the standard streams, so velo accepts the POSIX ones. */
static FILE *standard_stream(const char *path)
{
    return strcmp(path, "/dev/stdin") == 0    ? stdin
           : strcmp(path, "/dev/stdout") == 0 ? stdout
                                              : NULL;
}

bool velo_path_is_descriptor(const char *path)
{
    return standard_stream(path) != NULL;
}

/* ---- Files ---- */

static uint64_t join_halves(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

static bool examine_on_disk(const wide_path *path, velo_file_facts *facts)
{
    HANDLE file;
    if (!open_to_ask(path, &file))
        return false;
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &about))
        *facts = (velo_file_facts){
            .kind = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? VELO_FILE_FOLDER
                                                                      : VELO_FILE_ORDINARY,
            .size = join_halves(about.nFileSizeHigh, about.nFileSizeLow),
            .disk = about.dwVolumeSerialNumber,
            .number = join_halves(about.nFileIndexHigh, about.nFileIndexLow),
            .changed = join_halves(about.ftLastWriteTime.dwHighDateTime,
                                   about.ftLastWriteTime.dwLowDateTime),
        };
    CloseHandle(file);
    return true;
}

bool velo_file_examine(const char *path, velo_file_facts *facts)
{
    wide_path wide;
    if (!widen(path, &wide))
        return false;
    /* To open a pipe, even only to ask about it, would use up its connection. */
    const bool special = standard_stream(path) || starts_with(wide.text, DEVICE_PREFIX);
    velo_file_facts found = {.kind = VELO_FILE_SPECIAL};
    if (!special && !examine_on_disk(&wide, &found))
        return false;
    if (facts)
        *facts = found;
    return true;
}

/* Checks only the read-only attribute. An access control list is noticed at the first write. */
bool velo_file_is_writable(const char *path)
{
    velo_file_facts facts;
    wide_path wide;
    return velo_file_examine(path, &facts) &&
           (facts.kind != VELO_FILE_ORDINARY ||
            (widen(path, &wide) && _waccess(wide.text, W_OK) == 0));
}

/* The descriptor belongs to the stream from then on. */
static FILE *binary_stream(int descriptor, const char *mode)
{
    if (descriptor < 0)
        return NULL;
    _setmode(descriptor, _O_BINARY);
    FILE *stream = _fdopen(descriptor, mode);
    if (!stream)
        _close(descriptor);
    return stream;
}

FILE *velo_file_open(const char *path, const char *mode)
{
    if (standard_stream(path))
        return binary_stream(_dup(_fileno(standard_stream(path))), mode);
    wide_path wide;
    wchar_t wide_mode[8] = {0};
    MultiByteToWideChar(CP_UTF8, 0, mode, -1, wide_mode, 7);
    return widen(path, &wide) ? _wfopen(wide.text, wide_mode) : NULL;
}

FILE *velo_file_open_in_place(const char *path)
{
    return velo_file_open(path ? path : "/dev/stdout", "wb");
}

/* The file inherits its folder's permissions. As on POSIX, it can be removed while open. */
FILE *velo_file_create(const char *path, const char *like)
{
    (void)like;
    wide_path wide;
    if (!widen(path, &wide))
        return NULL;
    HANDLE file = CreateFileW(wide.text, GENERIC_WRITE, SHARED, NULL, CREATE_NEW,
                              FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        fail_as_windows_says();
        return NULL;
    }
    const int descriptor = _open_osfhandle((intptr_t)file, _O_WRONLY);
    if (descriptor < 0)
        CloseHandle(file);
    return binary_stream(descriptor, "wb");
}

bool velo_file_sync(FILE *file)
{
    return FlushFileBuffers((HANDLE)_get_osfhandle(_fileno(file))) || fail_as_windows_says();
}

bool velo_file_rename(const char *path, const char *new_path)
{
    wide_path from, to;
    return widen(path, &from) && widen(new_path, &to) &&
           (MoveFileExW(from.text, to.text, MOVEFILE_REPLACE_EXISTING) || fail_as_windows_says());
}

bool velo_file_remove(const char *path)
{
    wide_path wide;
    return widen(path, &wide) && (DeleteFileW(wide.text) || fail_as_windows_says());
}

/* ---- Folders ---- */

bool velo_folder_make(const char *path)
{
    wide_path wide;
    return widen(path, &wide) && (CreateDirectoryW(wide.text, NULL) || fail_as_windows_says());
}

bool velo_folder_enter(const char *path)
{
    wide_path wide;
    return widen(path, &wide) && (SetCurrentDirectoryW(wide.text) || fail_as_windows_says());
}

bool velo_folder_list(const char *path, void (*visit)(const char *name, void *context),
                      void *context)
{
    wide_path pattern;
    if (!widen(path, &pattern))
        return false;
    wcscat(pattern.text, pattern.text[wcslen(pattern.text) - 1] == L'\\' ? L"*" : L"\\*");
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(pattern.text, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return fail_as_windows_says();
    do {
        char name[VELO_PATH_SIZE];
        if (narrow(entry.cFileName, name) && strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            visit(name, context);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

/* ---- Processors ---- */

int velo_processor_count(void)
{
    DWORD_PTR allowed = 0, present = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    return allowed ? __builtin_popcountll(allowed) : 1;
}
