// Mistake: the totals are kept in 32-bit ints.
#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;

int n, k;
int h[5005], dp[5005];

int main() {
    cin >> n >> k;
    for (int i = 1; i <= n; i++) cin >> h[i];
    for (int i = 2; i <= n; i++) {
        dp[i] = dp[i - 1] + abs(h[i] - h[i - 1]);
        for (int j = 2; j <= k && i - j >= 1; j++)
            dp[i] = min(dp[i], dp[i - j] + abs(h[i] - h[i - j]));
    }
    cout << dp[n] << endl;
}
