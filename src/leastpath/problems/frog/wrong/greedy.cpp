// Mistake: always takes the cheapest next jump, whatever it leads to.
#include <cstdlib>
#include <iostream>
using namespace std;

int n, k;
long long h[5005];

int main() {
    cin >> n >> k;
    for (int i = 1; i <= n; i++) cin >> h[i];
    long long total = 0;
    int at = 1;
    while (at < n) {
        int best = at + 1;
        for (int j = at + 1; j <= at + k && j <= n; j++)
            if (abs(h[j] - h[at]) <= abs(h[best] - h[at])) best = j;
        total += abs(h[best] - h[at]);
        at = best;
    }
    cout << total << endl;
}
