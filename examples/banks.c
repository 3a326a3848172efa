// Compile this with --march=rv32imf. To GlobalISel a float is an s32 like any
// other, so RegBankSelect judges a load, a phi or a select by its neighbours.
// In `sum` they go to the floating-point bank, fprb, and in `pick`, which only
// moves bits, to gprb. Arguments and results are always in integer registers,
// so `scale` needs a copy between the banks for each.

float sum(const float *values, int count) {
  float total = 0;
  for (int i = 0; i < count; ++i)
    total += values[i];
  return total;
}

void pick(float *to, const float *from, float otherwise, int wanted) {
  *to = wanted ? *from : otherwise;
}

float scale(float x, float factor) { return x * factor; }

int main(void) {
  float values[] = {1.5f, 2.5f, 0};
  pick(&values[2], &values[0], 9, 1);
  return scale(sum(values, 3), 2) != 11;
}
