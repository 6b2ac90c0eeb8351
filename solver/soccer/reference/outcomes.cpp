// Plays all 3^n rounds, and keeps each team's best place.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int n;
vector<int> points, best, home, away;

void play(int game) {
    if (game == n) {
        for (int team = 0; team < 2 * n; team++) {
            int place = 1;
            for (int other : points) place += other > points[team];
            best[team] = min(best[team], place);
        }
        return;
    }
    const int gains[3][2] = {{3, 0}, {1, 1}, {0, 3}};
    for (auto& gain : gains) {
        points[home[game]] += gain[0];
        points[away[game]] += gain[1];
        play(game + 1);
        points[home[game]] -= gain[0];
        points[away[game]] -= gain[1];
    }
}

int main() {
    cin >> n;
    points.resize(2 * n);
    home.resize(n);
    away.resize(n);
    for (int& p : points) cin >> p;
    for (int game = 0; game < n; game++) cin >> home[game] >> away[game];

    best.assign(2 * n, 2 * n);
    play(0);
    for (int place : best) cout << place << ' ';
    cout << '\n';
}
