// Loads, stores, calls and selects that a scheduler is free to reorder.
int table[4] = {3, 5, 7, 11};

int mix(int *p, int n) {
  int sum = p[0] * p[1] + p[2] * p[3];
  p[n] = sum > n ? sum : n;
  return sum - p[1];
}

long long ratio(long long a, int b) { return (a << b) / (a + b); }

int main(void) {
  int first = mix(table, 1);
  return first != 0 || table[1] != 92 || ratio(table[3], table[0]) != 6;
}
