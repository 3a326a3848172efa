// What the machine cannot do in a few instructions becomes a call of the
// runtime library. The C has no call, yet the legalizers make three. With
// --march=rv32i, the multiplication becomes a fourth.

float average(float a, float b, float count) { return (a + b) / count; }
long long quotient(long long a, long long b) { return a / b; }
int product(int a, int b) { return a * b; }

int main(void) {
  return average(1, 2, 2) != 1.5f || quotient(product(-6, 7), 2) != -21;
}
