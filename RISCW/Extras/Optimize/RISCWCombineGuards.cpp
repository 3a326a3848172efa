//===-- RISCWCombineGuards.cpp - Limits on LLVM's combines ----------------===//
//
// Some of LLVM 22's rules assume more than the IR promises, and then make wrong
// code. A generated rule calls its match and its apply by name, so a method
// here hides LLVM's of the same name, and calls it only where it is right.
//
// There is no twin: no target can change a rule of LLVM's DAG combiner.
//
//===----------------------------------------------------------------------===//

#include "Optimize/RISCWOptimizeRules.h"
#include "RareIR/RISCWWords.h"
#include "llvm/CodeGen/GlobalISel/GISelChangeObserver.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"

using namespace llvm;
using namespace llvm::RISCW;

static unsigned getWidth(Register Reg, const MachineRegisterInfo &MRI) {
  return MRI.getType(Reg).getScalarSizeInBits();
}

/// load_or_combine wants its loads to lie one byte apart, whatever their size.
/// That is right only if there is a load for each byte of the result.
///
///   G_OR (G_ZEXTLOAD %p (s16)), (G_SHL (G_ZEXTLOAD %p + 1 (s16)), 16)
bool RISCWOptimizeRules::matchLoadOrCombine(MachineInstr &MI,
                                            BuildFnTy &Build) const {
  if (!CombinerHelper::matchLoadOrCombine(MI, Build))
    return false;
  // A tree of N ors joins N + 1 pieces.
  unsigned Bytes = getWidth(MI.getOperand(0).getReg(), MRI) / 8;
  SmallVector<MachineInstr *, 8> Ors = {&MI};
  for (unsigned I = 0; I < Ors.size() && I < Bytes; ++I)
    for (const MachineOperand &Use : Ors[I]->uses())
      if (MachineInstr *Or = getOpcodeDef(G_OR, Use.getReg(), MRI))
        Ors.push_back(Or);
  return Ors.size() + 1 == Bytes;
}

/// extending_loads gives a load the extension of its widest user. A load that
/// extends already must keep the kind that it has.
///
///   G_ZEXT (G_SEXTLOAD %p (s8))   is not   G_ZEXTLOAD %p (s8)
bool RISCWOptimizeRules::matchCombineExtendingLoads(MachineInstr &MI,
                                                    PreferredTuple &Use) const {
  return CombinerHelper::matchCombineExtendingLoads(MI, Use) &&
         (isa<GLoad>(MI) ||
          Use.ExtendOpcode == (isa<GSExtLoad>(MI) ? G_SEXT : G_ZEXT));
}

/// p2i_to_i2p cancels two casts, though a narrow integer loses bits.
///
///   G_INTTOPTR (G_PTRTOINT %p to s8)   is not   %p
bool RISCWOptimizeRules::matchCombineI2PToP2I(MachineInstr &MI,
                                              Register &Pointer) const {
  return getWidth(MI.getOperand(1).getReg(), MRI) >= 32 &&
         CombinerHelper::matchCombineI2PToP2I(MI, Pointer);
}

/// i2p_to_p2i forgets that a pointer holds only a word of a wide integer.
///
///   G_PTRTOINT (G_INTTOPTR %x(s64))   ->   G_ZEXT (G_TRUNC %x to s32)
void RISCWOptimizeRules::applyCombineP2IToI2P(MachineInstr &MI,
                                              Register Integer) const {
  if (getWidth(Integer, MRI) > 32)
    Integer =
        Builder.buildTrunc(MRI.getType(Integer).changeElementSize(32), Integer)
            .getReg(0);
  CombinerHelper::applyCombineP2IToI2P(MI, Integer);
}

/// canonicalize_icmp looks through a G_INTTOPTR for a constant, and takes it at
/// the integer's width.
///
///   G_ICMP eq, (G_INTTOPTR 1 << 32), null   is not   0
bool RISCWOptimizeRules::matchCanonicalizeICmp(const MachineInstr &MI,
                                               BuildFnTy &Build) const {
  auto IsMisread = [&](Register Reg) {
    auto Constant = getIConstantVRegValWithLookThrough(Reg, MRI);
    return Constant && Constant->Value.getBitWidth() != getWidth(Reg, MRI);
  };
  const auto &Compare = cast<GICmp>(MI);
  return !IsMisread(Compare.getLHSReg()) && !IsMisread(Compare.getRHSReg()) &&
         CombinerHelper::matchCanonicalizeICmp(MI, Build);
}

/// select_same_val takes two instructions that look alike for one value. Two
/// allocas of one size are not, and nor are two freezes, or phis of two blocks.
bool RISCWOptimizeRules::matchSelectSameVal(MachineInstr &MI) const {
  auto &Select = cast<GSelect>(MI);
  return (Select.getTrueReg() == Select.getFalseReg() ||
          getOpcodeDef(G_CONSTANT, Select.getTrueReg(), MRI)) &&
         CombinerHelper::matchSelectSameVal(MI);
}

void RISCWOptimizeRules::dropPoisonFlags(MachineInstr &MI) const {
  auto &Generic = cast<GenericMachineInstr>(MI);
  if (!Generic.hasPoisonGeneratingFlags())
    return;
  Observer.changingInstr(MI);
  Generic.dropPoisonGeneratingFlags();
  Observer.changedInstr(MI);
}

/// shift_immed_chain keeps the flags of the outer shift, which said nothing of
/// the bits that the inner one lost.
///
///   nuw G_SHL (G_SHL %x, 8), 1   ->   G_SHL %x, 9
void RISCWOptimizeRules::applyShiftImmedChain(MachineInstr &MI,
                                              RegisterImmPair &Shift) const {
  dropPoisonFlags(MI);
  CombinerHelper::applyShiftImmedChain(MI, Shift);
}

/// not_cmp_fold turns a G_OR into a G_AND, and would leave it `disjoint`.
void RISCWOptimizeRules::applyNotCmp(MachineInstr &MI,
                                     SmallVectorImpl<Register> &Negated) const {
  for (Register Reg : Negated)
    if (MachineInstr *Or = getOpcodeDef(G_OR, Reg, MRI))
      dropPoisonFlags(*Or);
  CombinerHelper::applyNotCmp(MI, Negated);
}
