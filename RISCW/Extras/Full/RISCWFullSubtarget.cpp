//===-- RISCWFullSubtarget.cpp - Stacking the extras on the core ----------===//
//
// LLVM calls the outermost class of each stack. What that does not take, it
// hands to the next one in, down to the core.
//
//===----------------------------------------------------------------------===//

#include "Custom/RISCWCustom.h"
#include "Full/RISCWExtras.h"
#include "Full/RISCWFullParts.h"
#include "GlobalISel/RISCWRegisterBankInfo.h"
#include "SelectionDAG/RISCWSelectionDAG.h"
#include "llvm/CodeGen/GlobalISel/InstructionSelector.h"
#include "llvm/CodeGen/GlobalISel/LegalizerInfo.h"
#include "llvm/CodeGen/MachineScheduler.h"
#include "llvm/CodeGen/SelectionDAGTargetInfo.h"

using namespace llvm;

namespace {

using FullRegisterInfo =
    CostRegisterInfo<InlineAsmRegisterInfo<RISCWVectorRegisterInfo>>;
using FullInstrInfo =
    FloatInstrInfo<CostInstrInfo<InlineAsmInstrInfo<RISCWVectorInstrInfo>>>;
using FullFrameLowering = OptimizeFrameLowering<RISCWVectorFrameLowering>;

// A tail call is chosen before any argument is copied.
using ScalarLowering =
    CostLowering<TailCallLowering<RareLowering<RISCWInlineAsmTargetLowering>>>;
using FullLowering = ReasonLowering<CustomLowering<
    VectorLowering<FloatLowering<OptimizeLowering<ScalarLowering>>>>>;

using FullCallLowering = CustomCallLowering<
    VectorCallLowering<TailCallGISel<RareCallLowering<RISCWCallLowering>>>>;
using FullRegisterBankInfo =
    VectorRegisterBankInfo<FloatRegisterBankInfo<RISCWRegisterBankInfo>>;

class FullSubtarget : public RISCWSubtarget {
public:
  FullSubtarget(const TargetMachine &TM, StringRef CPU, StringRef Features)
      : RISCWSubtarget(TM.getTargetTriple(), CPU, Features) {
    TRI = std::make_unique<FullRegisterInfo>();
    TII = std::make_unique<FullInstrInfo>(*this, *TRI);
    TFL = std::make_unique<FullFrameLowering>();

    auto Lowering = std::make_unique<FullLowering>(
        TM, *this, RegisterTypes{{MVT::i32, &RISCW::GPRRegClass}});
    DAGInfo = createRISCWSelectionDAGInfo();

    Calls = std::make_unique<FullCallLowering>(*Lowering);
    Banks = std::make_unique<FullRegisterBankInfo>();
    TLI = std::move(Lowering);
    Asm = createRISCWInlineAsmLowering(*this);
    Selector = createRISCWFullSelector(*this, *Banks);
  }

  const InlineAsmLowering *getInlineAsmLowering() const override {
    return Asm.get();
  }

  /// Made on first use, so that SelectionDAG does not pay for the tables.
  const LegalizerInfo *getLegalizerInfo() const override {
    if (!Tables)
      Tables = createRISCWFullLegalizerInfo(*this);
    return Tables.get();
  }

  /// From the bottom alone, the scheduler spends the instructions that could
  /// follow a load before it comes to that load. Counting the live registers
  /// takes time, and pays only for vectors, which come in few large groups.
  void overrideSchedPolicy(MachineSchedPolicy &Policy,
                           const SchedRegion &) const override {
    Policy.OnlyBottomUp = false;
    Policy.ShouldTrackPressure &= hasVectors();
  }

  /// To free one register, the allocator may move a whole row of values along
  /// and back again.
  bool enableSpillageCopyElimination() const override { return true; }

  /// The halves of a group of vector registers live and die apart.
  bool enableSubRegLiveness() const override { return hasVectors(); }

private:
#ifdef RISCW_VECTOR
  bool hasVectors() const { return hasZve32x(); }
#else
  static bool hasVectors() { return false; }
#endif

  std::unique_ptr<InlineAsmLowering> Asm;
  mutable std::unique_ptr<LegalizerInfo> Tables;
};

} // namespace

std::unique_ptr<RISCWSubtarget>
llvm::createRISCWFullSubtarget(const TargetMachine &TM, StringRef CPU,
                               StringRef Features) {
  return std::make_unique<FullSubtarget>(TM, CPU, Features);
}
