// A little of everything that the tracer has to follow.

unsigned MUL(unsigned long long x, unsigned y) { return x * y; }

int f(int);
int g(int);

int pick(int a, int b) {
  int r;
  if (a > b)
    r = f(a) + 100000;
  else
    r = g(b) - b;
  return r ^ a;
}

int third(int *p) {
  int *q = p + 2;
  return *q;
}

long long sum(const signed char *p, int n) {
  long long total = 0;
  for (int i = 0; i < n; ++i)
    total += p[i];
  return total;
}

int choose(int n) {
  switch (n) {
  case 0:
    return f(1) + 1;
  case 1:
    return g(2) + 2;
  case 2:
    return f(3) + 3;
  case 3:
    return g(4) + 4;
  case 4:
    return f(5) + 5;
  case 5:
    return g(6) + 6;
  default:
    return 0;
  }
}
