#include <stdio.h>
#include <stdlib.h>

int h[5000];

int main(void) {
    int n, k;
    long long sum = 0;
    scanf("%d%d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d", h + i);
    for (int i = 0, next = 0; i != n - 1; i = next) {
        int least = 2000000000;
        for (int s = 1; s <= k && i + s < n; s++)
            if (abs(h[i + s] - h[i]) < least) {
                least = abs(h[i + s] - h[i]);
                next = i + s;
            }
        sum += least;
    }
    printf("%lld\n", sum);
    return 0;
}
