/* Linked into a student's C or C++ program, to say where it goes wrong. It is valid as either.

   It writes lines to standard error that begin "leastpath:". The compiler's checks call the
   __ubsan handlers with a line and the values. A crash, and each sample of where the time goes
   if LEASTPATH_SAMPLE is set, gives return addresses for addr2line. */
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef _WIN32
#include <windows.h>
/* The headers of MinGW.org's GCC, which Themis ships, cannot be relied on to declare these. */
#define _Exit(status) TerminateProcess(GetCurrentProcess(), status)
#define FROM_KERNEL(type, name) ((type) (void *) GetProcAddress(GetModuleHandleA("kernel32"), name))
typedef WORD (WINAPI *capturing)(DWORD, DWORD, void **, DWORD *);
typedef void *(WINAPI *handling)(ULONG, LONG (WINAPI *)(EXCEPTION_POINTERS *));
static capturing capture;
#else
#include <execinfo.h>
#include <sys/time.h>
#include <unistd.h>
#endif

enum { FRAMES = 40, SAMPLE_MILLISECONDS = 20 };

struct place { const char *file; uint32_t line, column; };
struct type { uint16_t kind, info; char name[1]; };
struct check { struct place place; const struct type *first, *second; };

static void say_frames(const char *kind, void **frames, int count) {
    int index;
    fprintf(stderr, "\nleastpath: %s", kind);
    for (index = 0; index < count; index++) fprintf(stderr, " %p", frames[index]);
    fputs("\n", stderr);
    fflush(stderr);
}

/* `at` is the faulting instruction, where known. One is added, as to a return address. */
static void say_stack(const char *kind, char *at) {
    void *frames[FRAMES + 1] = {at ? at + 1 : at};
#ifdef _WIN32
    say_frames(kind, frames, 1 + capture(0, FRAMES, frames + 1, NULL));
#else
    say_frames(kind, frames, 1 + backtrace(frames + 1, FRAMES));
#endif
}

static void say_value(const struct type *type, uintptr_t handle) {
    int bits = 1 << (type->info >> 1), is_signed = type->info & 1;
    uint64_t value = bits > (int) (8 * sizeof handle) ? *(uint64_t *) handle : handle;
    char digits[24], *first = digits + 23;
    if (is_signed && bits < 64) value = (uint64_t) ((int64_t) (value << (64 - bits)) >> (64 - bits));
    int is_negative = is_signed && (int64_t) value < 0;
    if (is_negative) value = -value;
    *first = 0;
    do *--first = (char) ('0' + value % 10); while (value /= 10); /* old printf has no %lld */
    fprintf(stderr, "|%s%s", bits > 64 ? "?" : is_negative ? "-" : "", bits > 64 ? "" : first);
}

static void fail(const char *kind, const struct check *check, const struct type *left, uintptr_t a,
                 const struct type *right, uintptr_t b) {
    fprintf(stderr, "\nleastpath: check|%s|%s|%u", kind, check->place.file, check->place.line);
    if (left) {
        fprintf(stderr, "|%s", check->first->name);
        say_value(left, a);
    }
    if (right) say_value(right, b);
    say_stack("stack", NULL);
    _Exit(70);
}

#ifdef __cplusplus
extern "C" {
#endif
#define BINARY(name, sign, second) \
    void __ubsan_handle_##name##_abort(struct check *c, uintptr_t a, uintptr_t b) { \
        fail(sign, c, c->first, a, c->second, b); \
    }
BINARY(add_overflow, "+", first)
BINARY(sub_overflow, "-", first)
BINARY(mul_overflow, "*", first)
BINARY(divrem_overflow, "/", first)
BINARY(shift_out_of_bounds, "shift", second)
void __ubsan_handle_negate_overflow_abort(struct check *c, uintptr_t a) { fail("negate", c, c->first, a, NULL, 0); }
void __ubsan_handle_out_of_bounds_abort(struct check *c, uintptr_t a) { fail("index", c, c->second, a, NULL, 0); }
void __ubsan_handle_missing_return(struct check *c) { fail("return", c, NULL, 0, NULL, 0); }
#ifdef __cplusplus
}
#endif

static void on_abort(int number) {
    say_stack("abort", NULL);
    _Exit(128 + number);
}

#ifdef _WIN32
static LONG WINAPI on_exception(EXCEPTION_POINTERS *info) {
    DWORD code = info->ExceptionRecord->ExceptionCode;
    char *at = (char *) info->ExceptionRecord->ExceptionAddress;
    if (code >> 28 != 0xC) return EXCEPTION_CONTINUE_SEARCH; /* such as a C++ throw */
    say_stack(code == EXCEPTION_ILLEGAL_INSTRUCTION ? "trap"
              : code == EXCEPTION_INT_DIVIDE_BY_ZERO ? "divide"
              : code == EXCEPTION_STACK_OVERFLOW ? "deep" : "memory", at);
    _Exit(70);
}

static DWORD WINAPI sample(void *thread) {
    for (;;) {
        CONTEXT context;
        context.ContextFlags = CONTEXT_CONTROL;
        Sleep(SAMPLE_MILLISECONDS / 4);
        SuspendThread(thread);
        GetThreadContext(thread, &context);
        ResumeThread(thread);
#ifdef _WIN64
        void *frame = (void *) (context.Rip + 1);
#else
        void *frame = (void *) (context.Eip + 1);
#endif
        say_frames("sample", &frame, 1);
    }
    return 0;
}

__attribute__((constructor(101))) static void start_watching(void) {
    signal(SIGABRT, on_abort);
    capture = FROM_KERNEL(capturing, "RtlCaptureStackBackTrace");
    FROM_KERNEL(handling, "AddVectoredExceptionHandler")(1, on_exception);
    if (getenv("LEASTPATH_SAMPLE")) {
        HANDLE thread, own = GetCurrentProcess();
        DuplicateHandle(own, GetCurrentThread(), own, &thread, 0, FALSE, DUPLICATE_SAME_ACCESS);
        CreateThread(NULL, 0, sample, thread, 0, NULL);
    }
}
#else
static char *stack_top;

static void on_signal(int number, siginfo_t *info, void *context) {
    char *at = (char *) info->si_addr;
    (void) context;
    if (number == SIGPROF) {
        say_stack("sample", NULL);
        return;
    }
    int is_in_stack = at < stack_top && stack_top - at < (1L << 31) - 1;
    if (number == SIGILL || number == SIGTRAP) say_stack("trap", at);
    else if (number == SIGFPE) say_stack("divide", at);
    else say_stack(is_in_stack ? "deep" : "memory", NULL);
    _Exit(70);
}

__attribute__((constructor(101))) static void start_watching(void) {
    static char spare[1 << 17]; /* for when the program has used up its own stack */
    static const int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGPROF};
    static struct sigaction action;
    static stack_t stack;
    void *first;
    backtrace(&first, 1); /* its first call loads a library, which a handler must not */
    stack_top = (char *) __builtin_frame_address(0);
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, NULL);
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART;
    for (unsigned index = 0; index < sizeof numbers / sizeof *numbers; index++)
        sigaction(numbers[index], &action, NULL);
    signal(SIGABRT, on_abort);
    if (getenv("LEASTPATH_SAMPLE")) {
        struct itimerval timer = {{0, 1000 * SAMPLE_MILLISECONDS}, {0, 1000 * SAMPLE_MILLISECONDS}};
        setitimer(ITIMER_PROF, &timer, NULL);
    }
}
#endif
