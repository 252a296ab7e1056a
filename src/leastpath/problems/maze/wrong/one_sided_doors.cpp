// Mistake: checks the door of the room it leaves, but not of the room it enters.
#include <cstring>
#include <deque>
#include <iostream>
#include <string>
#include <utility>
using namespace std;

const int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
int m, n, dist[2000][2000];
string s[2000];

int main() {
    ios::sync_with_stdio(false);
    cin >> m >> n;
    for (int i = 0; i < m; i++) cin >> s[i];
    memset(dist, 0x3f, sizeof(dist[0]) * m);
    deque<pair<int, int>> q;
    dist[m - 1][0] = 0;
    q.push_back({m - 1, 0});
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop_front();
        for (int k = 0; k < 4; k++) {
            int u = x + dx[k], v = y + dy[k];
            if (u < 0 || u >= m || v < 0 || v >= n) continue;
            int cost = s[x][y] == '+' || s[x][y] == (k < 2 ? '-' : '|') ? 0 : 1;
            if (dist[x][y] + cost >= dist[u][v]) continue;
            dist[u][v] = dist[x][y] + cost;
            if (cost)
                q.push_back({u, v});
            else
                q.push_front({u, v});
        }
    }
    cout << dist[0][n - 1] << endl;
}
