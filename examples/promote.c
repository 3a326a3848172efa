// A narrow type is promoted: it lives in a whole register. Its upper bits may
// hold anything until an operation depends on them. Here the addition does not
// and the comparison does, so the mask comes between the two.

int wraps(unsigned char a, unsigned char b, unsigned char limit) {
  unsigned char sum = a + b;
  return sum < limit;
}

int main(void) { return !(wraps(200, 100, 45) && !wraps(200, 100, 44)); }
