// GlobalISel wins, because it sees where a factor came from. The gain is a long
// long, made before the loop, that fits in one word. The loop's DAG gets two
// unrelated words, and multiplies in full. The rule widening_multiply looks
// back to the shift, and needs only mul and mulh.

__attribute__((noinline)) void amplify(int *samples, int count, int volume,
                                       int fade) {
  long long gain = (long long)volume * fade >> 32;
  for (int i = 0; i < count; ++i)
    samples[i] = samples[i] * gain >> 24;
}

int samples[1000] = {-300};
volatile int count = 1000, volume = 3 << 25, fade = 1 << 30;

int main(void) {
  amplify(samples, count, volume, fade);
  return samples[0] != -450;
}
