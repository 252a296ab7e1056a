// Mistake: a rise of exactly D is refused (> for >=).
#include <iostream>
using namespace std;

int m, n, d, a[1005][1005];

int main() {
    ios::sync_with_stdio(false);
    cin >> m >> n >> d;
    for (int i = 1; i <= m; i++)
        for (int j = 1; j <= n; j++) cin >> a[i][j];
    if (m == 1 && n == 1)
        cout << 0 << endl;
    else if (a[m][n] - a[1][1] > d)
        cout << m + n - 2 << endl;
    else
        cout << -1 << endl;
}
