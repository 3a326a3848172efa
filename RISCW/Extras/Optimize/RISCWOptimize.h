//===-- RISCWOptimize.h - Better code -------------------------------------===//
//
// Nothing here is needed for right code, and -DRISCW_OPTIMIZE=OFF leaves it
// out. It adds:
//
//   - loops, indices and branches    BeforeSelection/
//   - patterns for special cases     RISCWOptimizePatterns.td
//   - combines                       RISCWOptimizeCombine.td and its twin
//   - 64-bit shifts, counting zeros  RISCWOptimizeDAG.cpp and its twin
//   - rewrites after selection       RISCWJoinSelects.cpp, RISCWPeephole.h,
//                                    RISCWSplitEarlyExit.cpp
//   - frames, copies and jumps       AfterAllocation/
//
// It attaches through the subclasses and the legalizer's table here, and
// through the passes of RISCWOptimizePasses.h.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_OPTIMIZE_RISCWOPTIMIZE_H
#define RISCW_OPTIMIZE_RISCWOPTIMIZE_H

#include "Optimize/AfterAllocation/RISCWFrameRoutines.h"
#include "Optimize/RISCWOptimizePasses.h"
#include "SelectionDAG/RISCWISelLowering.h"
#include "llvm/CodeGen/GlobalISel/LegalizerInfo.h"

namespace llvm {

namespace RISCW {

// RISCWCountZeros.cpp.

/// Counting the zeros at one end of x. First x is reduced to a key that depends
/// on the count alone: for trailing zeros its lowest set bit, for leading zeros
/// x with every bit below its highest set as well. The count is then the byte
/// Table[key * Factor >> Shift], as the factor keeps all 33 keys apart.
struct CountZerosPlan {
  uint32_t Factor;
  unsigned Shift;
  Constant *Table;
};

CountZerosPlan planCountZeros(bool Leading, LLVMContext &Context);

// RISCWOptimizeDAG.cpp.
SDValue combineSelect(SDNode *N, TargetLowering::DAGCombinerInfo &DCI);
SDValue lowerWideShift(SDValue Op, SelectionDAG &DAG);
SDValue lowerCountZeros(SDValue Op, SelectionDAG &DAG);

// RISCWDAGSchedule.cpp.
Sched::Preference getSchedulingPreference(SDNode *N,
                                          const RISCWSubtarget &Subtarget);

// RISCWLocalize.cpp.
bool shouldLocalize(const MachineInstr &MI, const TargetTransformInfo *TTI,
                    const TargetLowering &TLI);

// RISCWJoinSelects.cpp.
MachineBasicBlock *joinSelects(MachineInstr &MI);

// AfterAllocation/RISCWSkipSaves.cpp.
void skipSaves(const MachineFunction &MF, BitVector &Saved);

} // namespace RISCW

template <typename Base> class OptimizeLowering : public Base {
public:
  OptimizeLowering(const TargetMachine &TM, const RISCWSubtarget &STI,
                   const RegisterTypes &Types)
      : Base(TM, STI, Types) {
    // A 64-bit shift arrives as a shift of two "parts".
    this->setOperationAction({ISD::SHL_PARTS, ISD::SRL_PARTS, ISD::SRA_PARTS},
                             MVT::i32, Base::Custom);
    // The table needs a multiply, and an instruction would be better still.
    for (unsigned Count : {ISD::CTLZ, ISD::CTTZ})
      if (STI.hasM() && !this->isOperationLegal(Count, MVT::i32))
        this->setOperationAction(Count, MVT::i32, Base::Custom);
    this->setTargetDAGCombine(ISD::SELECT);
  }

  SDValue
  PerformDAGCombine(SDNode *N,
                    TargetLowering::DAGCombinerInfo &DCI) const override {
    if (N->getOpcode() == ISD::SELECT)
      if (SDValue Result = RISCW::combineSelect(N, DCI))
        return Result;
    return Base::PerformDAGCombine(N, DCI);
  }
  bool isOffsetFoldingLegal(const GlobalAddressSDNode *) const override {
    return false; // RISCWFoldAddresses.cpp knows better, later.
  }

  SDValue LowerOperation(SDValue Op, SelectionDAG &DAG) const override {
    switch (Op.getOpcode()) {
    case ISD::SHL_PARTS:
    case ISD::SRL_PARTS:
    case ISD::SRA_PARTS:
      return RISCW::lowerWideShift(Op, DAG);
    case ISD::CTLZ:
    case ISD::CTTZ:
      return RISCW::lowerCountZeros(Op, DAG);
    default:
      return Base::LowerOperation(Op, DAG);
    }
  }

  Sched::Preference getSchedulingPreference(SDNode *N) const override {
    return RISCW::getSchedulingPreference(N, this->Subtarget);
  }
  bool shouldLocalize(const MachineInstr &MI,
                      const TargetTransformInfo *TTI) const override {
    return RISCW::shouldLocalize(MI, TTI, *this);
  }
  MachineBasicBlock *
  EmitInstrWithCustomInserter(MachineInstr &MI,
                              MachineBasicBlock *MBB) const override {
    if (RISCW::getBranchOfSelect(MI.getDesc()))
      return RISCW::joinSelects(MI);
    return Base::EmitInstrWithCustomInserter(MI, MBB);
  }
};

template <typename Base> class OptimizeFrameLowering : public Base {
public:
  using Base::Base;

  /// A path that needs no frame may skip the prologue.
  bool enableShrinkWrapping(const MachineFunction &MF) const override {
    return !MF.getFunction().hasOptNone();
  }
  void determineCalleeSaves(MachineFunction &MF, BitVector &Saved,
                            RegScavenger *RS) const override {
    Base::determineCalleeSaves(MF, Saved, RS);
    RISCW::skipSaves(MF, Saved);
  }
};

template <typename Base> class OptimizeAsmPrinter : public Base {
public:
  using Base::Base;

  void emitEndOfAsmFile(Module &M) override {
    RISCW::FrameRoutines::emit(*this);
    Base::emitEndOfAsmFile(M);
  }
};

/// Full/ asks this table before the core's. RISCWOptimizeLegalizerInfo.cpp.
class RISCWOptimizeLegalizerInfo : public LegalizerInfo {
public:
  RISCWOptimizeLegalizerInfo(const RISCWSubtarget &STI,
                             const LegalizerInfo &Core);
  bool legalizeCustom(LegalizerHelper &Helper, MachineInstr &MI,
                      LostDebugLocObserver &LostLocs) const override;
  bool legalizeIntrinsic(LegalizerHelper &, MachineInstr &) const override {
    return false;
  }
};

} // namespace llvm

#endif
