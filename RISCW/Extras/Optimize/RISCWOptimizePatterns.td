//===-- RISCWOptimizePatterns.td - Special cases of comparisons -----------===//
//
// Each saves an instruction or a register over the base case in
// Shared/RISCWPatterns.td. Both selectors use them.
//
//===----------------------------------------------------------------------===//

// A comparison as a mask: 0 - (c ^ 1) is c - 1.
def : Pat<(sub 0, (i32 (setge i32:$a, i32:$b))), (ADDI (SLT $a, $b), -1)>;
def : Pat<(sub 0, (i32 (setle i32:$a, i32:$b))), (ADDI (SLT $b, $a), -1)>;
def : Pat<(sub 0, (i32 (setuge i32:$a, i32:$b))), (ADDI (SLTU $a, $b), -1)>;
def : Pat<(sub 0, (i32 (setule i32:$a, i32:$b))), (ADDI (SLTU $b, $a), -1)>;

// A test of the sign, as a mask.
def : Pat<(sub 0, (i32 (setlt i32:$a, 0))), (SRAI $a, 31)>;
def : Pat<(add (i32 (setgt i32:$a, -1)), -1), (SRAI $a, 31)>;

// A condition on $a that compares it with zero, if it is spelled another way.
multiclass CompareWithZero<dag condition, Instruction branch, Instruction pick> {
  def : Pat<(brcond (i32 condition), bb:$to), (branch $a, (i32 X0), bb:$to)>;
  def : Pat<(select (i32 condition), i32:$yes, i32:$no),
            (pick $a, (i32 X0), $yes, $no)>;
}
multiclass CompareZeroWith<dag condition, Instruction branch, Instruction pick> {
  def : Pat<(brcond (i32 condition), bb:$to), (branch (i32 X0), $a, bb:$to)>;
  def : Pat<(select (i32 condition), i32:$yes, i32:$no),
            (pick (i32 X0), $a, $yes, $no)>;
}

// These constants would need a register.
defm : CompareWithZero<(setgt i32:$a, -1), BGE, PseudoSELECT_GE>;
defm : CompareWithZero<(setle i32:$a, -1), BLT, PseudoSELECT_LT>;
defm : CompareZeroWith<(setlt i32:$a, 1), BGE, PseudoSELECT_GE>;
defm : CompareZeroWith<(setge i32:$a, 1), BLT, PseudoSELECT_LT>;
defm : CompareWithZero<(setult i32:$a, 1), BEQ, PseudoSELECT_EQ>;
defm : CompareWithZero<(setuge i32:$a, 1), BNE, PseudoSELECT_NE>;

// The opposite of a condition that is already 0 or 1.
defm : CompareWithZero<(xor i32:$a, 1), BEQ, PseudoSELECT_EQ>;

// MIR can only add to a pointer, so `p - n` arrives as p + (0 - n).
def : Pat<(add i32:$a, (sub 0, i32:$b)), (SUB $a, $b)>;
