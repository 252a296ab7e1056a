#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int m, n, d, first, last;
    scanf("%d %d %d %d", &m, &n, &d, &first);
    last = first;
    for (int i = 1; i < m * n; i++) scanf("%d", &last);
    printf("%d\n", m * n == 1 || abs(last - first) >= d ? m + n - 2 : -1);
    return 0;
}
