#include <cstdio>
#include <vector>
using namespace std;

const int dr[] = {0, 0, -1}, dc[] = {-1, 1, 0};
int m, n;
char s[2002][2003];
bool done[2002][2002][2];
struct Node {
    short r, c, vertical;  // how we arrived; the room itself is paid for on leaving
};
vector<Node> bucket[8010];

bool isOpen(int r, int c, int vertical) {
    return s[r][c] == '+' || s[r][c] == (vertical ? '|' : '-');
}

int main() {
    scanf("%d %d", &m, &n);
    for (int i = 1; i <= m; i++) scanf("%s", s[i] + 1);
    for (short v = 0; v < 2; v++) bucket[0].push_back({(short)m, 1, v});
    int best = 8005;
    for (int d = 0; d < best; d++) {
        while (!bucket[d].empty()) {
            Node u = bucket[d].back();
            bucket[d].pop_back();
            if (done[u.r][u.c][u.vertical]) continue;
            done[u.r][u.c][u.vertical] = true;
            int in = !isOpen(u.r, u.c, u.vertical);
            if (u.r == 1 && u.c == n && d + in < best) best = d + in;
            for (int k = 0; k < 3; k++) {
                short r = u.r + dr[k], c = u.c + dc[k], vertical = k / 2;
                if (r < 1 || r > m || c < 1 || c > n || done[r][c][vertical]) continue;
                int out = !isOpen(u.r, u.c, vertical);
                bucket[d + (in || out)].push_back({r, c, vertical});
            }
        }
        vector<Node>().swap(bucket[d]);
    }
    printf("%d\n", best);
}
