// Mistake: j < k allows jumps of at most K - 1 stones.
#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;

const long long INF = 1e18;
int n, k;
long long h[5005], dp[5005];

int main() {
    cin >> n >> k;
    for (int i = 1; i <= n; i++) cin >> h[i];
    for (int i = 2; i <= n; i++) {
        dp[i] = INF;
        for (int j = 1; j < k && i - j >= 1; j++)
            dp[i] = min(dp[i], dp[i - j] + abs(h[i] - h[i - j]));
    }
    cout << dp[n] << endl;
}
