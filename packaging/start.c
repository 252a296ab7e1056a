/* Starts `leastpath app` with its console hidden, opens the browser, and shows any failure.

   The programs that leastpath runs share that console, so none flashes a window of its own. */
#include <windows.h>
#include <shlobj.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

enum { LONGEST_PATH = 32768, SHOWN = 1500 };

static int tell(const wchar_t *words, const wchar_t *detail) {
    static wchar_t text[LONGEST_PATH + 1000];
    _snwprintf(text, ARRAYSIZE(text) - 1, L"%ls\n\n%ls", words, detail);
    MessageBoxW(NULL, text, L"leastpath", MB_ICONWARNING | MB_SETFOREGROUND);
    return 1;
}

static const wchar_t *wide(const char *text) {
    static wchar_t found[SHOWN + 1];
    MultiByteToWideChar(CP_UTF8, 0, text, -1, found, ARRAYSIZE(found));
    return found;
}

static const wchar_t *last_error(void) {
    static wchar_t found[500];
    FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, GetLastError(),
                   0, found, ARRAYSIZE(found), NULL);
    return found;
}

/* Reads until the program ends, and keeps the last of it. An address on a line is opened. */
static const char *follow(HANDLE pipe) {
    static char kept[SHOWN + 1];
    size_t length = 0, line = 0;
    int has_opened = 0;
    char letter;
    DWORD count;
    while (ReadFile(pipe, &letter, 1, &count, NULL) && count) {
        if (letter == '\r') continue;
        if (length == SHOWN) {
            memmove(kept, kept + 1, length--);
            line -= line > 0;
        }
        if (letter == '\n' && !has_opened && !strncmp(kept + line, "http://127.0.0.1:", 17)) {
            const wchar_t *address = wide(kept + line);
            has_opened = 1;
            if ((INT_PTR) ShellExecuteW(NULL, L"open", address, NULL, NULL, SW_SHOWNORMAL) <= 32)
                tell(L"Không mở được trình duyệt. Hãy tự mở địa chỉ sau.\n"
                     L"No browser could be opened. Open this address yourself.", address);
        }
        kept[length++] = letter;
        kept[length] = 0;
        if (letter == '\n') line = length;
    }
    return kept;
}

int WINAPI wWinMain(HINSTANCE instance, HINSTANCE previous, wchar_t *arguments, int showing) {
    static wchar_t python[LONGEST_PATH + 30], start[MAX_PATH];
    wchar_t command[] = L"python -I -m leastpath app --no-browser";
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    STARTUPINFOW streams = {.cb = sizeof streams, .dwFlags = STARTF_USESTDHANDLES};
    PROCESS_INFORMATION process;
    HANDLE pipe;
    DWORD status = 1;

    GetModuleFileNameW(NULL, python, LONGEST_PATH);
    wcscpy(wcsrchr(python, L'\\'), L"\\runtime\\python.exe");
    if (GetFileAttributesW(python) == INVALID_FILE_ATTRIBUTES)
        return tell(L"Hãy giải nén cả tệp zip trước (bấm chuột phải, chọn Extract All), "
                    L"rồi chạy lại từ thư mục vừa giải nén.\n"
                    L"Unpack the whole zip first (right-click, Extract All), and start it there.", L"");
    int has_start = SUCCEEDED(SHGetFolderPathW(NULL, CSIDL_PERSONAL, NULL, 0, start));
    CoInitializeEx(NULL, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE); /* for ShellExecute */
    CreatePipe(&pipe, &streams.hStdOutput, &inherited, 0);
    SetHandleInformation(pipe, HANDLE_FLAG_INHERIT, 0);
    streams.hStdError = streams.hStdOutput;
    const wchar_t *failed = L"leastpath không chạy được.\nleastpath could not run.";
    if (!CreateProcessW(python, command, NULL, NULL, TRUE, CREATE_NO_WINDOW, NULL,
                        has_start ? start : NULL, &streams, &process))
        return tell(failed, last_error());
    CloseHandle(streams.hStdOutput);
    const char *said = follow(pipe);
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
    return status ? tell(failed, wide(said)) : 0;
}
