// Prints the same with GCC and in the page. Its input is a list of awkward integers.
#include <bits/stdc++.h>
#include <bits/extc++.h>
#include <unistd.h>
using namespace std;
namespace gnu = __gnu_cxx;
using namespace __gnu_pbds;

const int N = 1000, ROOT = sqrt(N) + 1, LEVELS = log2(1024);
constexpr double PI = acos(-1);
int blocks[ROOT][LEVELS], runs;

template <class... T>
void show(T... values) { ((cout << values << ' '), ...) << endl; }

void names() {
  __int128 big = (__int128)1e18 * 1000003;
  show(__gcd(12LL, 18LL), gcd(4, 6), __lg(1000), __lg(1LL << 40), __builtin_popcountll(-1), (long long)(big % 998244353));
  show(sizeof blocks, PI, ++runs, (int)abs(__int128(-5)), RAND_MAX, __builtin_ctz(8), __builtin_parity(7));
  bitset<200> bits;
  bits[3] = bits[150] = 1;
  show(bits._Find_first(), bits._Find_next(3), bits._Find_next(150), bits._Find_next(199));
  basic_string<int> row{3, 1};
  row += 2;
  random_shuffle(row.begin(), row.end());
  sort(row.begin(), row.end());
  long long wide = 7;
  vector<int> narrowed{wide, row[2]};
  auto factorial = [&](auto self, int n) -> long long { return n ? n * self(self, n - 1) : 1; };
  try {
    show(narrowed.at(1), factorial(factorial, 20), stoll("-12"), to_string(1.5), valarray<int>(2, 3).sum());
  } catch (const exception& error) {
    show(error.what());
  }
  printf("%.3Lf %lld %5s\n", 2.5L, LLONG_MIN, "x");
}

struct Pair {
  int first, second;
  Pair() = default;
};

void older_rules(int n) {
  vector<Pair> pairs;
  pairs.push_back({1, 2});
  int square[n][n] = {{0}}, few[n] = {4, 5};
  pair<int, string> named[n] = {};
  array<uint, 2> two{8, 9};
  uint* second = two.begin() + 1;
  show(pairs[0].second, square[1][1], few[1], few[2], named[1].first, *second, max(int64_t(1), 2L));
}

template <class Less>
void trees() {
  tree<int, null_type, Less, rb_tree_tag, tree_order_statistics_node_update> set;
  mt19937 random(1);
  unsigned long long hash = 0;
  for (int step = 0; step < 3000; step++) {
    int key = random() % 60;
    if (random() % 3) set.insert(key);
    else if (key % 2) set.erase(key);
    else if (set.upper_bound(key) != set.end()) set.erase(set.upper_bound(key));
    auto low = set.lower_bound(key);
    hash = hash * 31 + set.order_of_key(key) * 7 + (low == set.end() ? -1 : *low) + set.size();
    if (!set.empty()) hash += *set.find_by_order(key % set.size()) + *set.rbegin();
  }
  auto copy = set;
  show(hash, accumulate(copy.begin(), copy.end(), 0));
}

template <class T>
void read_one() {
  T value = 5;
  cin >> value;
  show(value, cin.fail(), cin.eof(), cin.peek());
  cin.clear();
}

void streams() {
  int number;
  string line;
  cin >> hex >> number >> dec;
  cin.ignore();
  getline(cin, line);
  cin.get();
  cin.unget();
  cout << setw(6) << number << hex << 255 << dec << showpos << 3 << noshowpos << line << fixed << setprecision(2) << 0.125 << '\n';
  for (int i = 0; i < 4; i++) read_one<int>();
  for (int i = 0; i < 2; i++) read_one<long long>();
  for (int i = 0; i < 2; i++) read_one<unsigned>();
  scanf("%d", &number);
  printf("%d ", number);
  for (int i = 0; i < 2; i++) read_one<short>();
}

int main() {
  if (getchar() == 'u') ios::sync_with_stdio(false), cout << "early ", printf("late ");
  else streams();
  names();
  older_rules(3);
  trees<less<int>>();
  trees<less_equal<int>>();
  exit(0);
}
