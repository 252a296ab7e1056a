/* Runs before the main of a checker or a validator that exits 0 for yes, and exits as Kattis
   wants: 42 or 43. Kattis gives INPUT ANSWER FEEDBACK, and the output on standard input. */
#include <sys/wait.h>
#include <unistd.h>

__attribute__((constructor(101))) static void adapt(int count, char **arguments) {
    static char output[] = "/dev/stdin";
    int status = 0;
    if (fork() == 0) {
        if (count > 3) {
            arguments[3] = arguments[2];
            arguments[2] = output;
        }
        return;
    }
    wait(&status);
    if (status == 0) _exit(42);
    _exit(count <= 3 || (WIFEXITED(status) && (WEXITSTATUS(status) <= 2 || WEXITSTATUS(status) == 7)) ? 43 : 1);
}
