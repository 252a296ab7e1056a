/* Linked into a rig: the probes' log, and where there is fork, a run of many trials.
   It is valid as C and as C++. mutation/rig.py and mutation/probes.py describe the files. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_IDS = 1 << 15, LONGEST_TEXT = 40, OUT_OF_STEPS = 77, MOST_OUTPUT = 1 << 22 };
#ifdef __cplusplus
extern "C" {
#endif
int leastpath_edit, leastpath_logged;
static long steps_left, counts[MOST_IDS];
static FILE *log_file;

static void end(int status) {
    if (log_file) fflush(log_file);
    _exit(status);
}

static void on_signal(int number) {
#ifdef SIGPROF
    if (number == SIGPROF) end(OUT_OF_STEPS);
#endif
    end(1);
}

static int is_logged(int id) {
    long count;
    if (!leastpath_logged || id >= MOST_IDS) return 0;
    count = ++counts[id];
    if (count > leastpath_logged && count & (count - 1)) return 0;
    return fprintf(log_file, "%d %ld ", id, count);
}

void leastpath_reach(int id) {
    if (--steps_left < 0) end(OUT_OF_STEPS);
    if (is_logged(id)) fputc('\n', log_file);
}

int leastpath_outcome(int id, int outcome) {
    leastpath_reach(id + outcome);
    return outcome;
}

/* `kind` is 1 for a character and 2 for a truth. */
int leastpath_whole(int id, __INT64_TYPE__ value, int kind) {
    char digits[24], *first = digits + 23;
    __UINT64_TYPE__ size = value < 0 ? -(__UINT64_TYPE__) value : value;
    if (!is_logged(id)) return 1;
    *first = 0;
    do *--first = (char) ('0' + size % 10); while (size /= 10); /* old printf has no %lld */
    if (kind == 2) fputs(value ? "true\n" : "false\n", log_file);
    else if (kind == 1 && value >= ' ' && value < 127) fprintf(log_file, "'%c\n", (int) value);
    else fprintf(log_file, "%s%s\n", value < 0 ? "-" : "", first);
    return 1;
}

int leastpath_real(int id, double value) {
    if (is_logged(id)) fprintf(log_file, "%.10g\n", value);
    return 1;
}

int leastpath_text(int id, const char *text) {
    if (is_logged(id)) {
        int is_plain = strlen(text) <= LONGEST_TEXT && !strchr(text, '\n');
        fprintf(log_file, is_plain ? "\"%s\n" : "\n", text);
    }
    return 1;
}

#ifdef __cplusplus
}
#endif

static void begin(const char *task) {
    sscanf(task, "%d %d %ld", &leastpath_edit, &leastpath_logged, &steps_left);
    signal(SIGSEGV, on_signal);
    signal(SIGABRT, on_signal);
    signal(SIGFPE, on_signal);
}

#ifdef _WIN32
__attribute__((constructor(101))) static void start(void) {
    begin(getenv("LEASTPATH_TASK"));
    if (leastpath_logged) log_file = fopen(getenv("LEASTPATH_LOG"), "wb");
}
#else
#include <dirent.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>

static const char *folder;

static const char *in_folder(const char *name) {
    static char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

static size_t take(const char *path, char *into, size_t most) {
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(into, 1, most, file) : 0;
    if (file) fclose(file);
    remove(path);
    return size;
}

static void redirect(const char *path, int flags, int to) {
    int opened = open(path, flags, 0600);
    dup2(opened, to);
    close(opened);
}

/* One file serves every trial, since making another costs a good part of one. */
static size_t drain(int file, char *into) {
    ssize_t size = pread(file, into, MOST_OUTPUT, 0);
    if (size > 0) ftruncate(file, 0);
    return size > 0 ? size : 0;
}

static void lay_out(const char *names, const char *input) {
    char name[256];
    int length;
    for (; sscanf(names, "%255[^/]%n", name, &length) == 1; names += length + (names[length] == '/'))
        symlink(in_folder(input), name);
}

/* Also empties the working folder. */
static size_t take_output(const char *names, char *into) {
    char listed[1024], name[300];
    size_t size = 0;
    struct dirent *entry;
    DIR *home = opendir(".");
    snprintf(listed, sizeof listed, "/%s/", names);
    while (home && (entry = readdir(home))) {
        const char *at = listed;
        snprintf(name, sizeof name, "/%s/", entry->d_name);
        while (*at && strncasecmp(at, name, strlen(name))) at++;
        if (*at && !size) size = take(entry->d_name, into, MOST_OUTPUT);
        else if (entry->d_name[0] != '.') remove(entry->d_name);
    }
    if (home) closedir(home);
    return size;
}

static char *next_line(char **rest) {
    char *line = *rest, *stop = strchr(line, '\n');
    if (!stop) return NULL;
    *stop = 0;
    *rest = stop + 1;
    return line;
}

__attribute__((constructor(101))) static void start(void) {
    char *rest = (char *) calloc(3, MOST_OUTPUT), *task;
    char *output = rest + MOST_OUTPUT, *log = output + MOST_OUTPUT;
    const char *inputs, *outputs;
    double seconds;
    FILE *results;
    folder = getenv("LEASTPATH_TRIALS");
    take(in_folder("tasks"), rest, MOST_OUTPUT - 1);
    seconds = atof(next_line(&rest));
    inputs = next_line(&rest);
    outputs = next_line(&rest);
    results = fopen(in_folder("results"), "wb");
    log_file = fopen(in_folder("log"), "a+");
    redirect(in_folder("printed"), O_RDWR | O_CREAT | O_APPEND, 1);
    redirect("/dev/null", O_WRONLY, 2);
    signal(SIGPROF, on_signal);
    while ((task = next_line(&rest))) {
        const char *input = strrchr(task, ' ') + 1;
        size_t printed, written, logged;
        int status = 1;
        fputc('>', results);
        fflush(results);
        lay_out(inputs, input);
        redirect(in_folder(input), O_RDONLY, 0);
        begin(task);
        if (!fork()) {
            struct itimerval timer = {{0, 0}, {(long) seconds, (long) (1e6 * (seconds - (long) seconds))}};
            struct rlimit size = {MOST_OUTPUT, MOST_OUTPUT};
            setrlimit(RLIMIT_FSIZE, &size);
            setitimer(ITIMER_PROF, &timer, NULL);
            return;
        }
        waitpid(-1, &status, 0);
        printed = drain(1, output);
        written = *inputs || strcmp(outputs, "-") ? take_output(outputs, output) : 0;
        if (written) printed = written;
        logged = leastpath_logged ? drain(fileno(log_file), log) : 0;
        if (status) printed = 0;
        status = !status ? 0 : WIFEXITED(status) && WEXITSTATUS(status) == OUT_OF_STEPS ? 2 : 1;
        fprintf(results, "%d %lu %lu\n", status, (unsigned long) printed, (unsigned long) logged);
        fwrite(output, 1, printed, results);
        fwrite(log, 1, logged, results);
    }
    fflush(results);
    _exit(0);
}
#endif
