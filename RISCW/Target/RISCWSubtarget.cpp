//===-- RISCWSubtarget.cpp - Putting the backend together -----------------===//
//
// The one place that knows every part, and both selectors.
//
//===----------------------------------------------------------------------===//

#include "Machine/RISCWSubtarget.h"
#include "GlobalISel/RISCWGlobalISel.h"
#include "SelectionDAG/RISCWSelectionDAG.h"
#include "llvm/CodeGen/GlobalISel/CallLowering.h"
#include "llvm/CodeGen/GlobalISel/InlineAsmLowering.h"
#include "llvm/CodeGen/GlobalISel/InstructionSelector.h"
#include "llvm/CodeGen/GlobalISel/LegalizerInfo.h"
#include "llvm/CodeGen/RegisterBankInfo.h"
#include "llvm/CodeGen/SelectionDAGTargetInfo.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;

#define DEBUG_TYPE "riscw-subtarget"
#define GET_SUBTARGETINFO_TARGET_DESC
#define GET_SUBTARGETINFO_CTOR
#include "RISCWGenSubtargetInfo.inc"

RISCWSubtarget::RISCWSubtarget(const TargetMachine &TM, StringRef CPU,
                               StringRef Features)
    : RISCWGenSubtargetInfo(TM.getTargetTriple(), CPU, CPU, Features),
      TII(*this, TRI) {
  ParseSubtargetFeatures(CPU, CPU, Features);
  TLI = createRISCWTargetLowering(TM, *this);
  DAGInfo = createRISCWSelectionDAGInfo();
}

RISCWSubtarget::~RISCWSubtarget() = default;

const TargetLowering *RISCWSubtarget::getTargetLowering() const {
  return TLI.get();
}

const SelectionDAGTargetInfo *RISCWSubtarget::getSelectionDAGInfo() const {
  return DAGInfo.get();
}

struct RISCWSubtarget::GlobalISelParts {
  explicit GlobalISelParts(const RISCWSubtarget &STI)
      : Calls(createRISCWCallLowering(STI)),
        Asm(createRISCWInlineAsmLowering(STI)),
        Legalizer(createRISCWLegalizerInfo(STI)),
        Banks(createRISCWRegisterBankInfo()),
        Selector(createRISCWInstructionSelector(STI, *Banks)) {}

  std::unique_ptr<CallLowering> Calls;
  std::unique_ptr<InlineAsmLowering> Asm;
  std::unique_ptr<LegalizerInfo> Legalizer;
  std::unique_ptr<RegisterBankInfo> Banks;
  std::unique_ptr<InstructionSelector> Selector;
};

/// Made on first use, so that SelectionDAG does not pay for them.
RISCWSubtarget::GlobalISelParts &RISCWSubtarget::getGlobalISel() const {
  if (!GlobalISel)
    GlobalISel = std::make_unique<GlobalISelParts>(*this);
  return *GlobalISel;
}

const CallLowering *RISCWSubtarget::getCallLowering() const {
  return getGlobalISel().Calls.get();
}

const InlineAsmLowering *RISCWSubtarget::getInlineAsmLowering() const {
  return getGlobalISel().Asm.get();
}

const LegalizerInfo *RISCWSubtarget::getLegalizerInfo() const {
  return getGlobalISel().Legalizer.get();
}

const RegisterBankInfo *RISCWSubtarget::getRegBankInfo() const {
  return getGlobalISel().Banks.get();
}

InstructionSelector *RISCWSubtarget::getInstructionSelector() const {
  return getGlobalISel().Selector.get();
}
