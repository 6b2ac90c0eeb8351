// Lets each team win, then picks the best result of every other game.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> points(2 * n);
    vector<pair<int, int>> games(n);
    for (int& p : points) cin >> p;
    for (auto& [a, b] : games) cin >> a >> b;

    for (int team = 0; team < 2 * n; team++) {
        int total = points[team] + 3, place = 1;
        auto above = [&](int x, int y) { return (x > total) + (y > total); };
        for (auto [a, b] : games) {
            int x = points[a], y = points[b];
            if (a == team || b == team) {
                place += above(x, y);  // the other team loses
            } else {
                place += min({above(x + 3, y), above(x + 1, y + 1), above(x, y + 3)});
            }
        }
        cout << place << ' ';
    }
    cout << '\n';
}
