// The input chooses a case. Its comment holds how a checked build ends, and what it says of that line.
#include <bits/stdc++.h>
using namespace std;

int counts[60], grid[4][5];
struct Point { int x, y; } points[60];
int sum(int* a, int n) { return accumulate(a, a + n, 0); }
int depth(int n) { return n < 0 ? 0 : depth(n + 1) % 7 + depth(n + 2); }

int main() {
  int choice, n = 0;
  cin >> choice;
  n = 60 + choice / 1000;
  vector<int> v(n, 1 << 30), none;
  int local[60] = {}, varying[n];
  int* heap = new int[n];
  int& first = v[0];
  stack<int> pile;
  switch (choice) {
    case 1: cout << v[n]; break; // crash: index 60 is outside a vector of 60
    case 2: cout << counts[n - 61]; break; // crash: index -1 is outside an array of 60
    case 3: counts[n]++; break; // crash: index 60 is outside an array of 60
    case 4: cout << grid[1][n - 55]; break; // crash: index 5 is outside an array of 5
    case 5: swap(points[n], points[0]); break; // crash: this goes past the end of points
    case 6: local[n]++; break; // crash: this reads or writes memory outside its array
    case 7: cout << varying[n + 1]; break; // crash: index 61 is outside its array
    case 8: heap[n] = 1; break; // crash: this reads or writes memory outside its array
    case 9: v.resize(999); cout << first; break; // crash: this uses memory that was freed, for example when a vector grew
    case 10: cout << pile.top(); break; // crash: this takes an element from an empty container
    case 11: cout << *max_element(none.begin(), none.end()); break; // crash: this uses a null pointer, or an element of an empty container
    case 12: cout << string("ab")[n]; break; // crash: index 60 is outside a string of 2
    case 13: cout << 1 / (n - 60); break; // crash: this divides by zero
    case 14: assert(n < 60); break; // crash: the assertion n < 60 failed
    case 15: abort(); // crash: the program called abort
    case 16: cout << v.at(n); break; // crash: the program threw the exception out_of_range
    case 17: cout << stoi("x"); break; // crash: the program threw the exception invalid_argument
    case 18: memset(counts, 0, n * 8); break; // crash: this reads or writes memory outside its array
    case 19: cout << v[0] * n; break; // exit: this multiplication overflows
    case 20: cout << accumulate(v.begin(), v.end(), 0); break; // exit: this addition overflows
    case 21: cout << (1 << n); break; // exit: a number of 32 bits cannot be shifted by 60
    case 22: return 3; // crash without a line: the program ended with exit code 3
    case 23: cout << depth(0); break; // unsupported without a line: the recursion is deeper than this browser allows, or it never ends
    case 24: for (;;) {} // time:
    case 25: for (;;) cout << n; // flood:
    case 26: for (;;) cerr << malloc(1 << 26); // memory:
    case 27: sort(&counts[0], &counts[n]); break; // exit:
  }
  fill(varying, varying + n, 0);
  cerr << sum(counts, n) + sum(local, n) + sum(varying, n) + points[n - 1].y + (heap[n - 60] == 12345);
}
