// Right. A long template, with an ordered multiset and streams that are not in step with stdio.
#pragma GCC optimize("O3,unroll-loops")
#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
#pragma GCC target("popcnt")
using namespace std;
using namespace __gnu_pbds;
#define int long long
#define endl '\n'
#define all(x) (x).begin(), (x).end()
#define rep(i, n) for (int i = 0; i < (n); i++)
template <class T>
using ordered_multiset = tree<T, null_type, less_equal<T>, rb_tree_tag, tree_order_statistics_node_update>;
template <class T>
istream& operator>>(istream& in, vector<T>& v) {
  for (auto& x : v) in >> x;
  return in;
}
mt19937_64 rng(chrono::steady_clock::now().time_since_epoch().count() ^ random_device{}());

int32_t main() {
#ifndef ONLINE_JUDGE
  freopen("input.txt", "r", stdin);
#endif
  ios_base::sync_with_stdio(false);
  cin.tie(0), cout.tie(0);
  int n;
  cin >> n;
  vector<int> p(2 * n);
  cin >> p;
  vector<int> mixed = p;
  shuffle(all(mixed), rng);
  ordered_multiset<int> table;
  for (int x : mixed) table.insert(x);
  gp_hash_table<int, int> close;
  rep(i, n) {
    int a, b;
    cin >> a >> b;
    auto [low, high] = minmax(p[a], p[b]);
    if (high - low < 3) close[high]++;
  }
  for (int x : p) cout << 1 + 2 * n - table.order_of_key(x + 4) + close[x + 3] << ' ';
  cout << endl;
  cerr << 1.0 * clock() / CLOCKS_PER_SEC << endl;
}
