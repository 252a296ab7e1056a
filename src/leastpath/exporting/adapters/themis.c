/* For Themis's evaluator C7. This part runs before main. It reads the two folders, runs the
   checker below as `checker INPUT OUTPUT ANSWER`, and prints the share of the mark. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <process.h>
#define FOR_THEMIS_QUOTE "\""
#else
#include <sys/wait.h>
#include <unistd.h>
#define FOR_THEMIS_QUOTE ""
#endif

__attribute__((constructor(101))) static void for_themis(int count, char **given) {
    static char folders[2][4096], paths[4][4400], line[4096];
    char *arguments[] = {paths[0], paths[1], paths[2], paths[3], NULL};
    const char *quoted = FOR_THEMIS_QUOTE "%s%s" FOR_THEMIS_QUOTE;
    char share[64] = "";
    int status = -1, at;
    FILE *said;
#ifdef _WIN32
    count = __argc;
    given = __argv;
#endif
    if (count > 1) return;
    for (at = 0; at < 2; at++) {
        if (!fgets(folders[at], sizeof folders[at], stdin)) exit(3);
        folders[at][strcspn(folders[at], "\r\n")] = 0;
    }
    sprintf(paths[0], quoted, "", given[0]);
    sprintf(paths[1], quoted, folders[0], "@INPUT@");
    sprintf(paths[2], quoted, folders[1], "@OUTPUT@");
    sprintf(paths[3], quoted, folders[0], "@OUTPUT@");
    strcat(folders[1], "checker.log");
    if (!freopen(folders[1], "w", stderr)) exit(3);
#ifdef _WIN32
    status = (int) _spawnv(_P_WAIT, _pgmptr, (const char *const *) arguments);
#else
    if (fork() == 0) _exit(execv(given[0], arguments));
    wait(&status);
    status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
#endif
    fclose(stderr);
    said = fopen(folders[1], "r");
    while (said && fgets(line, sizeof line, said)) {
        fputs(line, stdout);
        if (status == 7) sscanf(line, "points %63s", share);
    }
    if (status >= 0 && status <= 2) strcpy(share, status ? "0" : "1");
    printf("\n%s\n", share);
    fflush(stdout);
    _exit(share[0] ? 0 : 3);
}

