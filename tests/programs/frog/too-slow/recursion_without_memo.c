#include <stdio.h>
#include <stdlib.h>

int n, k;
long long h[5005], best = 1000000000000000000LL;

void try_from(int i, long long cost) {
    if (i == n) {
        if (cost < best) best = cost;
        return;
    }
    for (int j = i + 1; j <= i + k && j <= n; j++) try_from(j, cost + llabs(h[i] - h[j]));
}

int main(void) {
    scanf("%d %d", &n, &k);
    for (int i = 1; i <= n; i++) scanf("%lld", &h[i]);
    try_from(1, 0);
    printf("%lld\n", best);
    return 0;
}
