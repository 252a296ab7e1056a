#include <stdio.h>

int m, n, changed, d[2002][2002][2];
char s[2002][2003];

int lacks(int r, int c, int t) { return s[r][c] != '+' && s[r][c] != "-|"[t]; }

void improve(int *old, int value) {
    if (value < *old) *old = value, changed = 1;
}

int main(void) {
    scanf("%d %d", &m, &n);
    for (int r = 1; r <= m; r++) scanf("%s", s[r] + 1);
    for (int r = 0; r <= m + 1; r++)
        for (int c = 0; c <= n + 1; c++) d[r][c][0] = d[r][c][1] = 1000000;
    for (int t = 0; t < 2; t++) d[m][1][t] = lacks(m, 1, t);
    do {
        changed = 0;
        for (int r = 1; r <= m; r++)
            for (int c = 1; c <= n; c++)
                for (int t = 0; t < 2; t++) {
                    improve(&d[r][c][t], d[r - t][c - !t][t] + lacks(r, c, t));
                    improve(&d[r][c][t], d[r + t][c + !t][t] + lacks(r, c, t));
                    improve(&d[r][c][!t], d[r][c][t] + (!lacks(r, c, t) && lacks(r, c, !t)));
                }
    } while (changed);
    printf("%d\n", d[1][n][0] < d[1][n][1] ? d[1][n][0] : d[1][n][1]);
    return 0;
}
