#include <stdio.h>
#include <time.h>

int main(void) {
    int m, n, d, first, last;
    scanf("%d %d %d %d", &m, &n, &d, &first);
    last = first;
    for (int i = 1; i < m * n; i++) scanf("%d", &last);
    printf("%d\n", m * n == 1 || last - first >= d ? m + n - 2 : -1);
    printf("Time elapsed: %.3f s\n", (double)clock() / CLOCKS_PER_SEC);
    return 0;
}
