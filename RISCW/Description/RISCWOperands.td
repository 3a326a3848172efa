//===-- RISCWOperands.td - Operands other than registers ------------------===//
//
// An operand that may hold a symbol names the fixup that the encoder leaves in
// its place, for the assembler or the linker to fill in.
//
//===----------------------------------------------------------------------===//

class FixupOperand<ValueType type, string fixup> : Operand<type> {
  let EncoderMethod = "encodeImmediate<RISCW::" # fixup # ">";
}

// Twelve signed bits, or %lo(symbol). Stores keep them in other bit positions.
def simm12 : FixupOperand<i32, "fixup_lo12_i">;
def simm12_store : FixupOperand<i32, "fixup_lo12_s">;

// The upper twenty bits of a word, or %hi(symbol).
def uimm20 : FixupOperand<i32, "fixup_hi20">;

def uimm5 : Operand<i32>;

// Which of device input, device output, reads and writes a fence orders.
def fence_set : Operand<i32> { let PrintMethod = "printFenceSet"; }

// Distances in bytes from the instruction: 4 KiB either way, and 1 MiB.
def branch_target : FixupOperand<OtherVT, "fixup_branch">;
def jump_target : FixupOperand<OtherVT, "fixup_jal">;

// A function, global or label anywhere in memory.
def symbol : Operand<i32>;
