//===-- RISCWBranches.cpp - Reading and rewriting branches ----------------===//
//
// The part of RISCWInstrInfo that lets LLVM reorder blocks, and lengthen a
// branch that does not reach. A condition is three operands: the branch's
// opcode and its two registers.
//
//===----------------------------------------------------------------------===//

#include "Machine/RISCWInstrInfo.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/RegisterScavenging.h"

using namespace llvm;

static bool isDirectBranch(const MachineInstr &MI) {
  return MI.isBranch() && !MI.isIndirectBranch();
}

MachineBasicBlock *
RISCWInstrInfo::getBranchDestBlock(const MachineInstr &MI) const {
  return MI.getOperand(MI.getNumExplicitOperands() - 1).getMBB();
}

/// Understands a block that ends in a conditional branch, a jump, both or
/// neither. As everywhere in this interface, true means "I cannot".
bool RISCWInstrInfo::analyzeBranch(MachineBasicBlock &MBB,
                                   MachineBasicBlock *&Taken,
                                   MachineBasicBlock *&NotTaken,
                                   SmallVectorImpl<MachineOperand> &Cond,
                                   bool) const {
  Taken = NotTaken = nullptr;
  Cond.clear();
  bool Jumped = false;
  for (MachineInstr &MI : MBB.terminators()) {
    if (MI.isDebugInstr())
      continue;
    if (Jumped || MI.isPreISelOpcode() || !isDirectBranch(MI))
      return true;
    Jumped = MI.isBarrier();
    if (!Jumped) {
      if (Taken)
        return true;
      Cond.assign({MachineOperand::CreateImm(MI.getOpcode()), MI.getOperand(0),
                   MI.getOperand(1)});
    }
    (Taken ? NotTaken : Taken) = getBranchDestBlock(MI);
  }
  return false;
}

unsigned RISCWInstrInfo::removeBranch(MachineBasicBlock &MBB,
                                      int *Bytes) const {
  unsigned Count = 0, Size = 0;
  for (MachineInstr &MI : make_early_inc_range(MBB.terminators())) {
    if (!isDirectBranch(MI))
      continue;
    ++Count;
    Size += getInstSizeInBytes(MI);
    MI.eraseFromParent();
  }
  if (Bytes)
    *Bytes = Size;
  return Count;
}

unsigned RISCWInstrInfo::insertBranch(MachineBasicBlock &MBB,
                                      MachineBasicBlock *Taken,
                                      MachineBasicBlock *NotTaken,
                                      ArrayRef<MachineOperand> Cond,
                                      const DebugLoc &DL, int *Bytes) const {
  assert((Cond.empty() || Cond.size() == 3) && "not one of our conditions");
  if (Cond.empty())
    BuildMI(&MBB, DL, get(RISCW::PseudoBR)).addMBB(Taken);
  else
    BuildMI(&MBB, DL, get(Cond[0].getImm())).add(Cond.slice(1)).addMBB(Taken);
  if (NotTaken)
    BuildMI(&MBB, DL, get(RISCW::PseudoBR)).addMBB(NotTaken);

  unsigned Count = NotTaken ? 2 : 1;
  if (Bytes)
    *Bytes = 4 * Count;
  return Count;
}

bool RISCWInstrInfo::reverseBranchCondition(
    SmallVectorImpl<MachineOperand> &Cond) const {
  unsigned Opposite = RISCW::getOppositeBranch(Cond[0].getImm());
  if (!Opposite)
    return true;
  Cond[0].setImm(Opposite);
  return false;
}

bool RISCWInstrInfo::isBranchOffsetInRange(unsigned Opcode,
                                           int64_t Offset) const {
  if (Opcode == RISCW::PseudoJUMP)
    return true;
  return Opcode == RISCW::PseudoBR ? isInt<21>(Offset) : isInt<13>(Offset);
}

/// A jump of more than 1 MiB goes through a register. If none is free, one is
/// pushed here, and popped in \p Restore, which LLVM puts just before \p Dest.
void RISCWInstrInfo::insertIndirectBranch(MachineBasicBlock &MBB,
                                          MachineBasicBlock &Dest,
                                          MachineBasicBlock &Restore,
                                          const DebugLoc &DL, int64_t,
                                          RegScavenger *RS) const {
  assert(MBB.empty() && "LLVM makes a new block for the jump");
  RS->enterBasicBlockEnd(MBB);
  Register Scratch = RS->FindUnusedReg(&RISCW::GPRRegClass);
  MachineBasicBlock *To = &Dest;
  if (!Scratch) {
    Scratch = RISCW::T1;
    To = &Restore;
    addImmediate(MBB, MBB.end(), DL, RISCW::SP, RISCW::SP, -16);
    BuildMI(&MBB, DL, get(RISCW::SW))
        .addReg(Scratch)
        .addReg(RISCW::SP)
        .addImm(0);
    BuildMI(To, DL, get(RISCW::LW), Scratch).addReg(RISCW::SP).addImm(0);
    addImmediate(*To, To->end(), DL, RISCW::SP, RISCW::SP, 16);
  }
  BuildMI(&MBB, DL, get(RISCW::PseudoJUMP))
      .addDef(Scratch, RegState::Dead)
      .addMBB(To);
}
