// Mistake: moves only to the next cell, though a jump may have any length.
#include <algorithm>
#include <iostream>
using namespace std;

const int INF = 1e9;
int m, n, d, a[1005][1005], dp[1005][1005];

int main() {
    ios::sync_with_stdio(false);
    cin >> m >> n >> d;
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++) cin >> a[i][j];
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++) {
            if (i == 1 && j == 1) continue;
            dp[i][j] = INF;
            if (i > 1 && a[i][j] - a[i - 1][j] >= d) dp[i][j] = min(dp[i][j], dp[i - 1][j] + 1);
            if (j > 1 && a[i][j] - a[i][j - 1] >= d) dp[i][j] = min(dp[i][j], dp[i][j - 1] + 1);
        }
    cout << (dp[m][n] < INF ? dp[m][n] : -1) << endl;
}
