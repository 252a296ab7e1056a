#include <stdio.h>

#define SIZE (1 << 23)

int m, n, dist[2000 * 2000], deque[SIZE];
unsigned head, tail;
char s[2000][2002];
const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};

int has_door(int r, int c, int k) { return s[r][c] == '+' || s[r][c] == (k < 2 ? '|' : '-'); }

int main(void) {
    scanf("%d %d", &m, &n);
    for (int i = 0; i < m; i++) scanf("%s", s[i]);
    for (int i = 0; i < m * n; i++) dist[i] = 1000000;
    dist[(m - 1) * n] = 0;
    deque[tail++] = (m - 1) * n;
    while (head != tail) {
        int u = deque[head++ % SIZE], r = u / n, c = u % n;
        for (int k = 0; k < 4; k++) {
            int x = r + dr[k], y = c + dc[k];
            if (x < 0 || x >= m || y < 0 || y >= n) continue;
            int v = x * n + y, w = !(has_door(r, c, k) || has_door(x, y, k));
            if (dist[u] + w < dist[v]) {
                dist[v] = dist[u] + w;
                deque[(w ? tail++ : --head) % SIZE] = v;
            }
        }
    }
    printf("%d\n", dist[n - 1]);
    return 0;
}
