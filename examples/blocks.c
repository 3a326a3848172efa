// How much a selector sees at once. This function has four blocks, so
// SelectionDAG builds four DAGs, which pass values to each other through
// CopyToReg and CopyFromReg. GlobalISel has one function of MIR, with a G_PHI.

int left(int);
int right(int);

int choose(int a, int b) {
  int result;
  if (a < b)
    result = left(a);
  else
    result = right(b);
  return result + a;
}
