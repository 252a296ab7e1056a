#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
using namespace std;
typedef long long ll;
const ll oo = 1e9 + 7;

int n, k;
ll h[5005], memo[5005];

ll go(int i) {
    if (i == n) return 0;
    if (memo[i] != -1) return memo[i];
    ll res = oo;
    for (int j = i + 1; j <= min(n, i + k); j++) res = min(res, go(j) + llabs(h[j] - h[i]));
    return memo[i] = res;
}

int main() {
    scanf("%d%d", &n, &k);
    for (int i = 1; i <= n; i++) scanf("%lld", h + i);
    memset(memo, -1, sizeof memo);
    printf("%lld", go(1));
}
