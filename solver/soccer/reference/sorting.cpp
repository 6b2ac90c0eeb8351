// Turns each game into two numbers, and counts those above each total.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> points(2 * n), numbers;
    for (int& p : points) cin >> p;

    for (int game = 0; game < n; game++) {
        int a, b;
        cin >> a >> b;
        int low = min(points[a], points[b]);
        int high = max(points[a], points[b]);
        if (high - low < 3) high += 1;  // every result lifts one past high
        numbers.push_back(low);
        numbers.push_back(high);
    }
    sort(numbers.begin(), numbers.end());

    for (int p : points) {
        int total = p + 3;  // the team wins
        auto above = numbers.end() - upper_bound(numbers.begin(), numbers.end(), total);
        cout << 1 + above << ' ';
    }
    cout << '\n';
}
