#include <stdio.h>

int main(void) {
    int m, n, d, first, last;
    scanf("%d %d %d %d", &m, &n, &d, &first);
    last = first;
    for (int i = 1; i < m * n; i++) scanf("%d", &last);
    int steps = (m > n ? m : n) - 1;
    printf("%d\n", m * n == 1 || last - first >= d ? steps : -1);
    return 0;
}
