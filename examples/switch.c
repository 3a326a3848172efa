// One IR instruction can become several blocks. A dense switch turns into a
// check of the range, a load from a table of addresses and an indirect jump.

int apply(int operation, int a, int b) {
  switch (operation) {
  case 0:
    return a + b;
  case 1:
    return a - b;
  case 2:
    return a & b;
  case 3:
    return a | b;
  case 4:
    return a ^ b;
  default:
    return 0;
  }
}

int main(void) { return apply(4, 6, 3) != 5 || apply(5, 6, 3) != 0; }
