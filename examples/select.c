// The machine has no conditional move, and a selector cannot add blocks. So it
// picks a PseudoSELECT, which becomes a branch straight afterwards. A choice
// between a value and zero needs no branch: a combine makes it a mask.

int pick(int a, int b, int yes, int no) { return a < b ? yes : no; }
int keep(int a, int b, int yes) { return a < b ? yes : 0; }

int main(void) { return pick(1, 2, 7, 8) + keep(2, 1, 9) != 7; }
