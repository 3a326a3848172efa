// Three searches: sudoku with bit masks, eight queens, and a knight's tour.

#include "bench.h"
#include <stdbool.h>

typedef struct {
  uint8_t cell[9][9];
  uint16_t row[9], column[9], box[9];
} Sudoku;
static unsigned guesses;

static void flip(Sudoku *s, int r, int c, int digit) {
  s->cell[r][c] ^= digit;
  s->row[r] ^= 1 << digit, s->column[c] ^= 1 << digit,
      s->box[r / 3 * 3 + c / 3] ^= 1 << digit;
}

bool solveSudoku(Sudoku *s) {
  int fewest = 10, bestRow = 0, bestColumn = 0;
  unsigned choices = 0;
  for (int r = 0; r < 9; r++)
    for (int c = 0; c < 9; c++) {
      if (s->cell[r][c])
        continue;
      unsigned open =
          0x3fe & ~(s->row[r] | s->column[c] | s->box[r / 3 * 3 + c / 3]);
      int count = __builtin_popcount(open);
      if (count < fewest)
        fewest = count, bestRow = r, bestColumn = c, choices = open;
      if (count < 2)
        goto chosen;
    }
  if (fewest == 10)
    return true;
chosen:
  for (; choices; choices &= choices - 1) {
    int digit = __builtin_ctz(choices);
    guesses++;
    flip(s, bestRow, bestColumn, digit);
    if (solveSudoku(s))
      return true;
    flip(s, bestRow, bestColumn, digit);
  }
  return false;
}

static bool fileTaken[8], rising[15], falling[15];

int queens(int rank) {
  if (rank == 8)
    return 1;
  int ways = 0;
  for (int file = 0; file < 8; file++)
    if (!fileTaken[file] && !rising[rank + file] && !falling[rank - file + 7]) {
      fileTaken[file] = rising[rank + file] = falling[rank - file + 7] = true;
      ways += queens(rank + 1);
      fileTaken[file] = rising[rank + file] = falling[rank - file + 7] = false;
    }
  return ways;
}

static const struct {
  signed char x, y;
} jumps[8] = {{1, 2},   {2, 1},   {2, -1}, {1, -2},
              {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

static bool isFree(uint64_t seen, int x, int y) {
  return x >= 0 && x < 8 && y >= 0 && y < 8 && !(seen >> (8 * y + x) & 1);
}

// Always moves to the square that has the fewest ways on.
int tour(int x, int y) {
  uint64_t seen = 0;
  for (int length = 1;; length++) {
    int best = -1, fewest = 9;
    seen |= 1ull << (8 * y + x);
    for (int i = 0; i < 8; i++) {
      int nx = x + jumps[i].x, ny = y + jumps[i].y, exits = 0;
      if (!isFree(seen, nx, ny))
        continue;
      for (int j = 0; j < 8; j++)
        exits += isFree(seen, nx + jumps[j].x, ny + jumps[j].y);
      if (exits < fewest)
        fewest = exits, best = i;
    }
    if (best < 0)
      return length;
    x += jumps[best].x, y += jumps[best].y;
  }
}

int main(void) {
  for (int game = 0; game < 10; game++) {
    Sudoku s = {0};
    for (int r = 0; r < 9; r++)
      for (int c = 0; c < 9; c++)
        if (random32() % 3 == 0)
          flip(&s, r, c, (r * 3 + r / 3 + c + game) % 9 + 1);
    CHECK(solveSudoku(&s));
    for (int i = 0; i < 9; i++)
      CHECK((s.row[i] & s.column[i] & s.box[i]) == 0x3fe);
    note(guesses + tour(game % 8, game / 2));
  }
  CHECK(queens(0) == 92);
  return finish(0x2b8eab25);
}
