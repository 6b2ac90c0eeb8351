#include <bits/stdc++.h>
using namespace std;

int main() {
  ios::sync_with_stdio(false);
  cin.tie(nullptr);
  int n;
  cin >> n;
  vector<int> points(2 * n), after;
  for (int &p : points) cin >> p;
  for (int i = 0; i < n; i++) {
    int a, b;
    cin >> a >> b;
    int low = min(points[a], points[b]), high = max(points[a], points[b]);
    after.push_back(low);
    after.push_back(high + (high - low < 3));
  }
  sort(after.begin(), after.end());
  for (int p : points) cout << 1 + (after.end() - upper_bound(after.begin(), after.end(), p + 3)) << ' ';
  cout << '\n';
}
