// GlobalISel wins, because it sees a load and its use in different blocks. A
// reading is loaded and tested in one block, and widened in another. The DAGs
// load it without its sign, and then shift twice. LLVM's rule extending_loads
// looks at all the users of the load, and makes it lh. Without it, our
// load_sign_extends does the same after the legalizer.

volatile int valid;

__attribute__((noinline)) int total(const short *readings, int count) {
  int sum = 0;
  for (int i = 0; i < count; ++i) {
    short reading = readings[i];
    if (reading & 1) {
      valid = 1;
      sum += reading;
    }
  }
  return sum;
}

short readings[1000];
volatile int count = 1000;

int main(void) {
  for (int i = 0; i < 1000; ++i)
    readings[i] = -3;
  return total(readings, count) != -3000;
}
