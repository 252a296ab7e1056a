#include <cstdio>
#include <queue>
#include <utility>
using namespace std;

const int di[] = {0, 1, 1}, dj[] = {1, 0, 1};
int m, n, d, a[1002][1002], cost[1002][1002];
bool seen[1002][1002];

int main() {
    scanf("%d%d%d", &m, &n, &d);
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++) scanf("%d", &a[i][j]);
    queue<pair<int, int>> q;
    q.push({1, 1});
    seen[1][1] = true;
    while (!q.empty()) {
        int i = q.front().first, j = q.front().second;
        q.pop();
        for (int t = 0; t < 3; t++) {
            int u = i + di[t], v = j + dj[t];
            if (u > m || v > n || seen[u][v] || a[u][v] - a[i][j] < d) continue;
            seen[u][v] = true;
            cost[u][v] = cost[i][j] + di[t] + dj[t];
            q.push({u, v});
        }
    }
    printf("%d\n", seen[m][n] ? cost[m][n] : -1);
}
