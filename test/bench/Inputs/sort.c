// Four sorts and a binary search, on integers and on records.

#include "bench.h"

#define N 1500
struct reading {
  short sensor;
  unsigned char flags;
  int value;
  unsigned time;
};
typedef int (*order)(const struct reading *, const struct reading *);

static int numbers[N];
static unsigned short keys[N], spare_keys[N];
static struct reading readings[N], spare[N];

static int by_value(const struct reading *a, const struct reading *b) {
  return (a->value > b->value) - (a->value < b->value);
}
static int by_sensor(const struct reading *a, const struct reading *b) {
  return a->sensor != b->sensor ? a->sensor - b->sensor : a->flags - b->flags;
}

void quick_sort(int *a, int n) {
  while (n > 8) {
    int pivot = a[n / 2], i = 0, j = n - 1;
    while (i <= j) {
      while (a[i] < pivot)
        i++;
      while (a[j] > pivot)
        j--;
      if (i <= j) {
        int t = a[i];
        a[i++] = a[j];
        a[j--] = t;
      }
    }
    quick_sort(a, j + 1);
    a += i, n -= i;
  }
  for (int i = 1; i < n; i++) {
    int x = a[i], j = i;
    for (; j > 0 && a[j - 1] > x; j--)
      a[j] = a[j - 1];
    a[j] = x;
  }
}

// Both arrays start with the same records, and swap roles at each level.
void merge_sort(struct reading *to, struct reading *from, int n,
                order compare) {
  if (n < 2)
    return;
  int half = n / 2, i = 0, j = half;
  merge_sort(from, to, half, compare);
  merge_sort(from + half, to + half, n - half, compare);
  for (int k = 0; k < n; k++)
    to[k] = i == half || (j < n && compare(&from[j], &from[i]) < 0) ? from[j++]
                                                                    : from[i++];
}

static void radix_pass(const unsigned short *from, unsigned short *to,
                       int shift) {
  unsigned short start[257] = {0};
  for (int i = 0; i < N; i++)
    start[(from[i] >> shift & 255) + 1]++;
  for (int i = 1; i < 256; i++)
    start[i] += start[i - 1];
  for (int i = 0; i < N; i++)
    to[start[from[i] >> shift & 255]++] = from[i];
}

int search(int wanted) {
  int low = 0, high = N - 1;
  while (low <= high) {
    int mid = (low + high) / 2;
    if (numbers[mid] == wanted)
      return mid;
    if (numbers[mid] < wanted)
      low = mid + 1;
    else
      high = mid - 1;
  }
  return -1;
}

int main(void) {
  for (int i = 0; i < N; i++) {
    uint32_t r = random32();
    keys[i] = r >> 7;
    numbers[i] = (int)r % 5000;
    readings[i] = spare[i] =
        (struct reading){r % 40 - 20, r >> 24, numbers[i], i};
  }
  quick_sort(numbers, N);
  merge_sort(readings, spare, N, by_value);
  for (int i = 0; i < N; i++)
    CHECK(readings[i].value == numbers[i]);
  memcpy(spare, readings, sizeof spare);
  merge_sort(readings, spare, N, by_sensor);
  radix_pass(keys, spare_keys, 0);
  radix_pass(spare_keys, keys, 8);
  for (int i = 1; i < N; i++) {
    CHECK(keys[i - 1] <= keys[i]);
    note(readings[i].time + search(i * 5 - 4000));
  }
  return finish(0x5c6b11aa);
}
