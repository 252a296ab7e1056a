#include <stdio.h>
#include <stdlib.h>

long long h[5005], f[5005];

int main(void) {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 1; i <= n; i++) scanf("%lld", &h[i]);
    for (int i = 2; i <= n; i++) {
        f[i] = -1;
        for (int j = i - 1; j >= 1 && j >= i - 1 - k; j--) {
            long long c = f[j] + llabs(h[i] - h[j]);
            if (f[i] < 0 || c < f[i]) f[i] = c;
        }
    }
    printf("%lld\n", f[n]);
    return 0;
}
