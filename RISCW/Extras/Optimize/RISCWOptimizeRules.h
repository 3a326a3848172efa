//===-- RISCWOptimizeRules.h - The C++ of the combine rules ---------------===//
//
// The core's helper for combine rules, with many more added.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_OPTIMIZE_RISCWOPTIMIZERULES_H
#define RISCW_OPTIMIZE_RISCWOPTIMIZERULES_H

#include "GlobalISel/RISCWCombineRules.h"

namespace llvm {

class RISCWOptimizeRules : public RISCWCombineRules {
public:
  using RISCWCombineRules::RISCWCombineRules;

  // RISCWCombineBeforeLegalizer.cpp.
  bool matchAddConstants(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchReuseStep(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchCompareWithoutOffset(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchMultipleOfVScale(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchWideningMultiply(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchNegatedShift(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchRemainderByMask(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchSaturateByClamp(MachineInstr &MI, BuildFnTy &Build) const;
  bool hasSteadyInputs(Register Bit) const;

  // RISCWCombineMemory.cpp.
  bool matchKnownAlignment(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchLoadOfConstant(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchMergeStores(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchSwapInMemory(MachineInstr &MI, BuildFnTy &Build) const;

  // RISCWCombineAfterLegalizer.cpp.
  bool matchLoadZeroExtends(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchLoadSignExtends(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchSelectZeroByMask(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchSignOfBoolean(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchCompareSignExtended(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchCompareWithItself(MachineInstr &MI, BuildFnTy &Build) const;

  // RISCWCombineBits.cpp.
  bool matchCompareUpperWord(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchBitOfPair(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchShiftedOut(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchUnreadPiece(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchSignedField(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchStoredConstant(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchMergeByMask(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchRotateInOneStep(MachineInstr &MI, BuildFnTy &Build) const;

  // RISCWCombineAcrossBlocks.cpp. Either way, the mask can go.
  bool matchExtendedAtSources(MachineInstr &MI) const;
  bool matchUpperBitsUnread(MachineInstr &MI,
                            SmallVectorImpl<MachineInstr *> &Affected) const;
  void applyUpperBitsUnread(MachineInstr &MI,
                            ArrayRef<MachineInstr *> Affected) const;

  // RISCWCombineGuards.cpp. These hide LLVM's methods of the same names.
  bool matchLoadOrCombine(MachineInstr &MI, BuildFnTy &Build) const;
  bool matchCombineExtendingLoads(MachineInstr &MI, PreferredTuple &Use) const;
  bool matchCombineI2PToP2I(MachineInstr &MI, Register &Pointer) const;
  void applyCombineP2IToI2P(MachineInstr &MI, Register Integer) const;
  bool matchCanonicalizeICmp(const MachineInstr &MI, BuildFnTy &Build) const;
  bool matchSelectSameVal(MachineInstr &MI) const;
  void applyShiftImmedChain(MachineInstr &MI, RegisterImmPair &Shift) const;
  void applyNotCmp(MachineInstr &MI, SmallVectorImpl<Register> &Negated) const;

private:
  /// Takes nuw, disjoint and their like off \p MI, and tells the observer.
  void dropPoisonFlags(MachineInstr &MI) const;
};

} // namespace llvm

#endif
