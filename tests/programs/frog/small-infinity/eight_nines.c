#include <stdio.h>
#include <stdlib.h>

long long h[5001], f[5001];

int main(void) {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) {
        scanf("%lld", &h[i]);
        f[i] = 99999999;
    }
    f[0] = 0;
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n && j <= i + k; j++) {
            long long c = f[i] + llabs(h[i] - h[j]);
            if (c < f[j]) f[j] = c;
        }
    printf("%lld\n", f[n - 1]);
    return 0;
}
