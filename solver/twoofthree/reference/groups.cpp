#include <iostream>
#include <map>
#include <vector>
using namespace std;

void solve() {
    int n;
    cin >> n;
    map<int, vector<int>> groups;  // the positions of each value
    for (int i = 0; i < n; i++) {
        int value;
        cin >> value;
        groups[value].push_back(i);
    }

    vector<int> copies;  // the second copy of each repeated value
    for (const auto& [value, group] : groups) {
        if (group.size() > 1) copies.push_back(group[1]);
    }

    // One value meets 0, 1 or 3 conditions, never exactly 2.
    if (copies.size() < 2) {
        cout << "-1\n";
        return;
    }

    vector<int> labels(n, 1);
    labels[copies[0]] = 2;  // now {1,2} holds
    labels[copies[1]] = 3;  // now {1,3} holds
    for (int i = 0; i < n; i++) {
        cout << labels[i] << (i + 1 < n ? ' ' : '\n');
    }
}

int main() {
    int t;
    cin >> t;
    while (t--) solve();
}
