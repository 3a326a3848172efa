// A DAG has no order but its edges. Blue chains keep the stores after the
// loads, and a TokenFactor leaves the two loads free to go in either order.
// MIR is a list, and needs no such thing.

void swap(int *a, int *b) {
  int old = *a;
  *a = *b;
  *b = old;
}

int main(void) {
  int a = 1, b = 0;
  swap(&a, &b);
  return a != 0 || b != 1;
}
