#include <stdio.h>

#define NONE 4000000000LL

/* The lowest reachable height above and to the left of each cell. */
long long low[1001][1001];

int main(void) {
    int m, n, ok = 0;
    long long d, a;
    scanf("%d %d %lld", &m, &n, &d);
    for (int i = 0; i <= m; i++) low[i][0] = NONE;
    for (int j = 0; j <= n; j++) low[0][j] = NONE;
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++) {
            scanf("%lld", &a);
            long long best = low[i - 1][j] < low[i][j - 1] ? low[i - 1][j] : low[i][j - 1];
            ok = (i == 1 && j == 1) || best < a - d;
            low[i][j] = ok && a < best ? a : best;
        }
    printf("%d\n", ok ? m + n - 2 : -1);
    return 0;
}
