//===-- Half.c - Conversions to and from half -----------------------------===//
//
// Both selectors compute a `half` as a `float`, so conversions are all that it
// needs, and libgcc has none. A half travels as its bits, in a register.
//
//===----------------------------------------------------------------------===//

#include <stdint.h>
#include <string.h>

enum { Sign = 0x8000, Infinity = 0x7c00, Quiet = 0x200 };

float __extendhfsf2(uint32_t Half) {
  uint32_t Size = Half & (Sign - 1), Bits;
  if (Size >= Infinity) {
    Bits = 0x7f800000 | (Size > Infinity ? Size | Quiet : 0) << 13;
  } else if (Size == 0) {
    Bits = 0;
  } else {
    uint32_t Rebias = 127 - 15;
    for (; Size < 0x400; Size <<= 1) // A subnormal half is a normal float.
      --Rebias;
    Bits = (Size << 13) + (Rebias << 23);
  }
  Bits |= (Half & Sign) << 16;
  float Result;
  memcpy(&Result, &Bits, sizeof Result);
  return Result;
}

double __extendhfdf2(uint32_t Half) { return __extendhfsf2(Half); }
long double __extendhftf2(uint32_t Half) { return __extendhfsf2(Half); }

// Rounds a number of any wider format, to nearest and ties to even. Going
// through a float would round twice.
static uint32_t roundToHalf(const void *Number, int Words, int ExponentBits) {
  uint32_t Word[4];
  memcpy(Word, Number, 4 * Words);
  // Of the bits below the top word, it matters only whether any is set.
  uint32_t Top = Word[Words - 1];
  for (int I = 0; I < Words - 1; ++I)
    Top |= Word[I] != 0;

  int FractionBits = 31 - ExponentBits, Most = (1 << ExponentBits) - 1;
  uint32_t Result = Top >> 16 & Sign, One = 1u << FractionBits;
  uint32_t Fraction = Top & (One - 1);
  int Exponent = Top >> FractionBits & Most, Drop = FractionBits - 10;
  if (Exponent == Most && Fraction)
    return Result | Infinity | Quiet | Fraction >> Drop;

  Exponent += 15 - Most / 2;
  if (Exponent >= 31)
    return Result | Infinity;
  if (Exponent < -10)
    return Result;
  if (Exponent < 1) {
    Drop += 1 - Exponent;
    Exponent = 1;
  }
  // The leading one, and any carry out of the fraction, add to the exponent.
  Fraction |= One;
  Fraction += (1u << (Drop - 1)) - 1 + (Fraction >> Drop & 1);
  return Result | (((Exponent - 1) << 10) + (Fraction >> Drop));
}

uint32_t __truncsfhf2(float X) { return roundToHalf(&X, 1, 8); }
uint32_t __truncdfhf2(double X) { return roundToHalf(&X, 2, 11); }
uint32_t __trunctfhf2(long double X) { return roundToHalf(&X, 4, 15); }
