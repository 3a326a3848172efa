//===-- RISCWLocalize.cpp - Constants near their users --------------------===//
//
// GlobalISel makes all constants in the entry block, and its localizer copies
// some to the blocks that use them. This file says which.
//
// There is no twin: a DAG has them there from the start.
//
//===----------------------------------------------------------------------===//

#include "GlobalISel/RISCWRegisterBankInfo.h"
#include "Optimize/RISCWOptimize.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/CodeGen/GlobalISel/Localizer.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/Target/TargetMachine.h"

using namespace llvm;
using namespace llvm::RISCW;

#define DEBUG_TYPE "riscw-localizer"

STATISTIC(NumPhiConstants, "Constants of phis that moved to a predecessor");

bool RISCW::shouldLocalize(const MachineInstr &MI,
                           const TargetTransformInfo *TTI,
                           const TargetLowering &TLI) {
  // exercise localizer {
  const MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();

  // A place inside a global is a constant too.
  const MachineInstr *Base = &MI;
  if (MI.getOpcode() == TargetOpcode::G_PTR_ADD &&
      getIConstantVRegVal(MI.getOperand(2).getReg(), MRI))
    Base = MRI.getVRegDef(MI.getOperand(1).getReg());
  return Base->getOpcode() == TargetOpcode::G_GLOBAL_VALUE ||
         TLI.TargetLowering::shouldLocalize(MI, TTI);
  // } exercise
}

/// LLVM's localizer leaves a constant where it is if a phi takes it three
/// times. It would hold a register all the way there, perhaps one that must be
/// saved. It also lets a phi share its zero with the branch before it. A later
/// pass could then not move that zero out of a loop, onto the edge to the phi.
static void localizePhiConstants(MachineInstr &Phi, MachineRegisterInfo &MRI) {
  SmallDenseMap<MachineBasicBlock *, Register> Copies;
  for (unsigned OpNo = 1; OpNo < Phi.getNumOperands(); OpNo += 2) {
    MachineOperand &Value = Phi.getOperand(OpNo);
    MachineBasicBlock *From = Phi.getOperand(OpNo + 1).getMBB();
    MachineInstr *Def = getOpcodeDef(G_CONSTANT, Value.getReg(), MRI);
    if (!Def ||
        (Def->getParent() == From && !Def->getOperand(1).getCImm()->isZero()))
      continue;
    Register &Copy = Copies[From];
    if (!Copy) {
      LLVM_DEBUG(dbgs() << "Copying to " << printMBBReference(*From) << ": "
                        << *Def);
      ++NumPhiConstants;
      Copy = MRI.cloneVirtualRegister(Phi.getOperand(0).getReg());
      MachineIRBuilder(*From, From->getFirstTerminator())
          .buildConstant(Copy, *Def->getOperand(1).getCImm());
    }
    Value.setReg(Copy);
  }
}

namespace {

struct RISCWLocalizer : Localizer {
  bool runOnMachineFunction(MachineFunction &MF) override {
    if (MF.getProperties().hasFailedISel())
      return false;
    bool Changed = Localizer::runOnMachineFunction(MF);
    if (MF.getTarget().getOptLevel() == CodeGenOptLevel::None)
      return Changed;
    MachineRegisterInfo &MRI = MF.getRegInfo();
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &Phi : MBB.phis())
        if (const RegisterBank *Bank =
                MRI.getRegBankOrNull(Phi.getOperand(0).getReg());
            Bank && Bank->getID() == GPRBankID)
          localizePhiConstants(Phi, MRI);
    return true;
  }
};

} // namespace

FunctionPass *llvm::createRISCWLocalizer() { return new RISCWLocalizer; }
