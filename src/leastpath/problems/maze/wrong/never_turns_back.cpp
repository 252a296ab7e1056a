// Mistake: moves only north and east, though the best route may go south or west.
#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

const int INF = 1e9;
int m, n;
int east[2000][2000], north[2000][2000];  // spells to leave a room in that direction
string s[2000];

int main() {
    ios::sync_with_stdio(false);
    cin >> m >> n;
    for (int i = 0; i < m; i++) cin >> s[i];
    for (int i = m - 1; i >= 0; i--)
        for (int j = 0; j < n; j++) {
            int fromWest = j > 0 ? east[i][j - 1] : INF;
            int fromSouth = i < m - 1 ? north[i + 1][j] : INF;
            if (i == m - 1 && j == 0) fromWest = fromSouth = 0;
            char c = s[i][j];
            int turn = c != '+';
            east[i][j] = min(fromWest + (c != '+' && c != '-'), fromSouth + turn);
            north[i][j] = min(fromSouth + (c != '+' && c != '|'), fromWest + turn);
        }
    cout << min(east[0][n - 1], north[0][n - 1]) << endl;
}
