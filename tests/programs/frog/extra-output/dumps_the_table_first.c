#include <stdio.h>
#include <stdlib.h>

long long h[5005], f[5005];

int main(void) {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 1; i <= n; i++) scanf("%lld", &h[i]);
    for (int i = 2; i <= n; i++) {
        f[i] = f[i - 1] + llabs(h[i] - h[i - 1]);
        for (int j = i - 2; j >= 1 && i - j <= k; j--)
            if (f[j] + llabs(h[i] - h[j]) < f[i]) f[i] = f[j] + llabs(h[i] - h[j]);
    }
    for (int i = 1; i <= n; i++) printf("%lld ", f[i]);
    printf("\n%lld\n", f[n]);
    return 0;
}
