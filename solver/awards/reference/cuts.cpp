#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <numeric>
#include <tuple>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> score(n), order(n);
    for (int &s : score) cin >> s;
    iota(order.begin(), order.end(), 0);
    sort(order.begin(), order.end(), [&](int a, int b) { return score[a] > score[b]; });

    // gap[c] is the drop in score after the best c students.
    vector<int> gap(n + 1);
    for (int c = 1; c <= n; c++)
        gap[c] = score[order[c - 1]] - (c < n ? score[order[c]] : 0);

    // Keep every legal cut 1 that has the largest gap.
    vector<int> firsts;
    for (int i = 1; i + (i + 1) / 2 * 2 <= n; i++) {
        if (!firsts.empty() && gap[i] > gap[firsts[0]]) firsts.clear();
        if (firsts.empty() || gap[i] == gap[firsts[0]]) firsts.push_back(i);
    }

    // For each cut 2, the cut 1 nearest to j / 2 leaves cut 3 the most room.
    tuple<int, int, int, int, int> best;  // gap 2, gap 3, then the cuts
    for (int j = 2; j < n; j++) {
        int i = firsts[0];
        for (int other : firsts)
            if (abs(2 * other - j) < abs(2 * i - j)) i = other;
        int small = min(i, j - i), large = max(i, j - i);
        if (large > 2 * small) continue;
        for (int k = j + (large + 1) / 2; k <= min(j + 2 * small, n); k++)
            best = max(best, {gap[j], gap[k], i, j, k});
    }

    auto [gap2, gap3, i, j, k] = best;
    vector<int> result(n, -1);
    for (int c = 0; c < k; c++) result[order[c]] = c < i ? 1 : c < j ? 2 : 3;
    for (int s = 0; s < n; s++) cout << result[s] << (s + 1 < n ? ' ' : '\n');
}
