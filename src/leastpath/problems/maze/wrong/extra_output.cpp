// Mistake: words are printed after the answer.
#include <algorithm>
#include <cstring>
#include <deque>
#include <iostream>
#include <string>
using namespace std;

struct State {
    int x, y, axis;  // axis 0 is east-west, 1 is north-south
};
int m, n, dist[2000][2000][2];
string s[2000];
deque<State> q;

bool door(int x, int y, int axis) { return s[x][y] == '+' || s[x][y] == "-|"[axis]; }

void relax(int x, int y, int axis, int d, int cost) {
    if (d + cost >= dist[x][y][axis]) return;
    dist[x][y][axis] = d + cost;
    if (cost)
        q.push_back({x, y, axis});
    else
        q.push_front({x, y, axis});
}

int main() {
    ios::sync_with_stdio(false);
    cin >> m >> n;
    for (int i = 0; i < m; i++) cin >> s[i];
    memset(dist, 0x3f, sizeof(dist[0]) * m);
    for (int axis = 0; axis < 2; axis++) relax(m - 1, 0, axis, 0, !door(m - 1, 0, axis));
    while (!q.empty()) {
        int x = q.front().x, y = q.front().y, axis = q.front().axis;
        q.pop_front();
        int d = dist[x][y][axis];
        relax(x, y, 1 - axis, d, door(x, y, axis) && !door(x, y, 1 - axis));
        for (int step : {-1, 1}) {
            int u = axis == 1 ? x + step : x, v = axis == 0 ? y + step : y;
            if (u < 0 || u >= m || v < 0 || v >= n) continue;
            relax(u, v, axis, d, !door(u, v, axis));
        }
    }
    cout << min(dist[0][n - 1][0], dist[0][n - 1][1]) << " phong" << endl;
}
