/* Where the command and the examples start on Windows, so that their main() finds things as it
 * would elsewhere: arguments in UTF-8, and output that arrives as it was written. */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int main(int argc, char **argv);
int wmain(int argc, wchar_t **wide_argv);

static UINT code_page_before;

/* The console outlives the program, so its code page must be restored. */
static void restore_console(void)
{
    fflush(NULL);
    SetConsoleOutputCP(code_page_before);
}

static void prepare_output(void)
{
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    code_page_before = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
}

static void *allocate_or_exit(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory) {
        fputs("out of memory\n", stderr);
        exit(1);
    }
    return memory;
}

static char *to_utf8(const wchar_t *wide)
{
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = allocate_or_exit((size_t)size + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

/* The arguments last as long as the program, so they are never freed. */
int wmain(int argc, wchar_t **wide_argv)
{
    /* A DLL that came in the same folder as a model must not pass for Assimp. */
    SetDllDirectoryW(L"");
    prepare_output();
    char **argv = allocate_or_exit((size_t)argc + 1, sizeof *argv);
    for (int i = 0; i < argc; i++)
        argv[i] = to_utf8(wide_argv[i]);
    return main(argc, argv);
}
