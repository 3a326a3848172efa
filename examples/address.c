// One instruction can cover several operations. The pattern for a load takes
// in the addition of the field's offset and the sign extension, so all three
// become one `lh`.

struct Sample {
  int time;
  short level;
};

int level(const struct Sample *sample) { return sample[2].level; }

int main(void) {
  static const struct Sample samples[] = {{0, 1}, {1, 2}, {2, -3}};
  return level(samples) != -3;
}
