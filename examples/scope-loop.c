// GlobalISel wins, because it sees around a loop. A short must be extended
// before it is compared, and the loop's DAG gets `last` from a phi of which it
// knows nothing. The rule extended_at_sources finds that each value that can
// reach the phi is extended already.

__attribute__((noinline)) int changes(const short *samples, int count,
                                      int *before) {
  int found = 0;
  short last = 0;
  for (int i = 0; i < count; ++i) {
    if (samples[i] != last) {
      before[found++] = last;
      last = samples[i];
    }
  }
  return found;
}

short samples[1000] = {-5, -5, 7};
int before[1000];
volatile int count = 1000;

int main(void) {
  return changes(samples, count, before) != 3 || before[1] != -5;
}
