#include <stdio.h>

int f[1001][1001];

int main(void) {
    int m, n, d, first = 0, a;
    scanf("%d %d %d", &m, &n, &d);
    for (int i = 0; i < m; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &a);
            if (i + j == 0) first = a;
            if (a - first >= d) f[i][j] = i + j;
        }
    printf("%d\n", f[m - 1][n - 1] ? f[m - 1][n - 1] : -1);
    return 0;
}
