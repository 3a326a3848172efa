//===-- RISCWFoldCopies.cpp - Fewer copies in a loop ----------------------===//
//
// A loop's variable and its next value can share a register only if the old one
// is not read after the new one is made. Otherwise each trip pays for a copy.
// `*p++` has just that order. These rewrites of RISCWPeephole.h mend it, and
// the last one spares the copy of an argument.
//
//===----------------------------------------------------------------------===//

#include "Optimize/RISCWPeephole.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachineLoopInfo.h"

using namespace llvm;

/// Moves \p Step down past the last instruction of its block that reads \p Old,
/// unless its result is needed sooner.
static bool moveBelowReaders(MachineInstr &Step, Register Old) {
  constexpr unsigned Window = 64;
  Register New = Step.getOperand(0).getReg();
  MachineBasicBlock &MBB = *Step.getParent();
  MachineInstr *Last = nullptr;
  unsigned Distance = 0;
  for (MachineInstr &MI : instructionsWithoutDebug(
           std::next(Step.getIterator()), MBB.getFirstInstrTerminator())) {
    if (MI.readsVirtualRegister(New) || MI.isCall() || ++Distance > Window)
      break;
    if (MI.readsVirtualRegister(Old))
      Last = &MI;
  }
  if (!Last)
    return false;

  for (MachineInstr &MI : make_range(Step.getIterator(), Last->getIterator()))
    if (MI.isDebugValue() && MI.hasDebugOperandForReg(New))
      MI.setDebugValueUndef();
  MBB.splice(std::next(Last->getIterator()), &MBB, Step);
  for (const MachineOperand &Use : Step.all_uses())
    MBB.getParent()->getRegInfo().clearKillFlags(Use.getReg());
  return true;
}

/// If \p Step adds a constant, what still reads the old value can subtract it
/// again. An offset does that for nothing, and so nearly does code after the
/// loop.
bool RISCWPeephole::readNewValue(MachineInstr &Step, Register Old) {
  Register New = Step.getOperand(0).getReg();
  int32_t Added = Step.getOperand(2).getImm();
  const MachineLoop *L = Loops.getLoopFor(Step.getParent());
  auto HasOffset = [&](const MachineOperand &Use) {
    const MachineInstr &User = *Use.getParent();
    return Use.getOperandNo() == 1 &&
           (User.getOpcode() == RISCW::ADDI ||
            RISCW::getAccessSize(User.getDesc())) &&
           User.getOperand(2).isImm() &&
           isInt<12>(User.getOperand(2).getImm() - Added);
  };

  SmallVector<MachineOperand *> Late;
  for (MachineOperand &Use : MRI.use_nodbg_operands(Old)) {
    MachineInstr &User = *Use.getParent();
    if (User.isPHI()
            ? !Tree.dominates(Step.getParent(),
                              User.getOperand(Use.getOperandNo() + 1).getMBB())
            : &User == &Step || !Tree.dominates(&Step, &User))
      continue;
    if (!HasOffset(Use) &&
        (User.isPHI() || L->contains(&User) || !isInt<12>(-Added)))
      return false;
    Late.push_back(&Use);
  }
  if (count_if(Late, [&](auto *Use) { return !HasOffset(*Use); }) > 1)
    return false;

  for (MachineOperand *Use : Late) {
    MachineInstr &User = *Use->getParent();
    if (HasOffset(*Use)) {
      User.getOperand(2).setImm(User.getOperand(2).getImm() - Added);
      Use->setReg(New);
    } else {
      Register Again = build(User, RISCW::ADDI, New, -Added);
      MRI.constrainRegClass(Again, MRI.getRegClass(Old));
      Use->setReg(Again);
    }
  }
  MRI.clearKillFlags(New);
  return !Late.empty();
}

///   %p = PHI %start, %q           %p = PHI %start, %q
///   %q = ADDI %p, 4         ->    %v = LW %p, 0
///   %v = LW %p, 0                 %q = ADDI %p, 4
bool RISCWPeephole::stepLast(MachineInstr &MI) {
  if (!MI.isPHI() || !Loops.isLoopHeader(MI.getParent()))
    return false;
  Register Old = MI.getOperand(0).getReg();
  if (MRI.getRegClass(Old) != &RISCW::GPRRegClass)
    return false;

  bool Changed = false;
  for (const MachineOperand &Incoming : MI.all_uses()) {
    MachineInstr *Step = getDef(Incoming);
    bool SawStore = true;
    if (!Step || Step->isPHI() || Step->mayLoad() ||
        !Step->isSafeToMove(SawStore) || !Step->readsVirtualRegister(Old) ||
        Loops.getLoopFor(Step->getParent()) != Loops.getLoopFor(MI.getParent()))
      continue;
    Changed |= moveBelowReaders(*Step, Old);
    if (Step->getOpcode() == RISCW::ADDI && Step->getOperand(2).isImm())
      Changed |= readNewValue(*Step, Old);
  }
  return Changed;
}

/// If the loop's last branch reads the old value, no place for the step is late
/// enough. The loop then starts one step back, and takes it first.
///
///   %i = PHI 5, %j                %h = PHI 4, %i
///   %j = ADDI %i, 1         ->    %i = ADDI %h, 1
///   BLT %i, %n                    BLT %i, %n
bool RISCWPeephole::stepFirst(MachineInstr &MI) {
  MachineBasicBlock &Header = *MI.getParent();
  if (!MI.isPHI() || MI.getNumOperands() != 5 || !Loops.isLoopHeader(&Header))
    return false;
  unsigned Back = Tree.dominates(&Header, MI.getOperand(2).getMBB()) ? 1 : 3;
  MachineOperand &New = MI.getOperand(Back), &Start = MI.getOperand(4 - Back);
  MachineBasicBlock &Latch = *MI.getOperand(Back + 1).getMBB(),
                    &Before = *MI.getOperand(5 - Back).getMBB();
  Register Old = MI.getOperand(0).getReg();
  MachineInstr *Step = getDef(New), *First = getDef(Start);
  if (!Step || Step->getOpcode() != RISCW::ADDI ||
      !Step->readsVirtualRegister(Old) || !Step->getOperand(2).isImm() ||
      !isInt<12>(-Step->getOperand(2).getImm()) ||
      !MRI.hasOneNonDBGUse(New.getReg()) || !First ||
      Before.mayHaveInlineAsmBr() ||
      none_of(Latch.terminators(), [&](MachineInstr &Branch) {
        return Branch.readsVirtualRegister(Old);
      }))
    return false;

  int32_t Added = Step->getOperand(2).getImm();
  Register Behind = MRI.createVirtualRegister(&RISCW::GPRRegClass);
  auto Build = [&](unsigned Opcode) {
    return BuildMI(Before, Before.getFirstTerminator(), DebugLoc(),
                   TII.get(Opcode), Behind);
  };
  if (isZero(Start))
    Build(RISCW::PseudoLI).addImm(-Added);
  else if (First->getOpcode() == RISCW::PseudoLI)
    Build(RISCW::PseudoLI)
        .addImm(int32_t(First->getOperand(1).getImm() - Added));
  else
    Build(RISCW::ADDI).addReg(Start.getReg()).addImm(-Added);
  MRI.clearKillFlags(Start.getReg());
  MRI.clearKillFlags(Old);

  // The step's result and the phi's change places.
  Register Previous = New.getReg();
  MRI.markUsesInDebugValueAsUndef(Previous);
  MI.getOperand(0).setReg(Previous);
  Start.setReg(Behind);
  New.setReg(Old);
  Step->getOperand(0).setReg(Old);
  Step->getOperand(1).setReg(Previous);
  Step->setFlags(0); // It may now overflow.
  Step->setDebugLoc(DebugLoc());
  Step->removeFromParent();
  Header.insert(Header.SkipPHIsAndLabels(Header.begin()), Step);
  return true;
}

/// A sum has wrapped if it is less than either of its terms. In a 64-bit
/// `sum += x`, the carry need not read the old sum.
///
///   %s = ADD %old, %x       ->    %s = ADD %old, %x
///   %c = SLTU %s, %old            %c = SLTU %s, %x
bool RISCWPeephole::carryFromAddend(MachineInstr &MI) {
  if (MI.getOpcode() != RISCW::SLTU)
    return false;
  MachineOperand &Term = MI.getOperand(2);
  MachineInstr *Sum = getDef(MI.getOperand(1)), *Old = getDef(Term);
  if (!Sum || Sum->getOpcode() != RISCW::ADD || !Old || !Old->isPHI() ||
      !Old->readsVirtualRegister(MI.getOperand(1).getReg()) ||
      !Sum->readsVirtualRegister(Term.getReg()))
    return false;
  bool IsFirst = Sum->getOperand(1).getReg() == Term.getReg();
  Term.setReg(Sum->getOperand(IsFirst ? 2 : 1).getReg());
  MRI.clearKillFlags(Term.getReg());
  return true;
}

/// An argument that was made before a loop holds a register, and is copied for
/// each call. An addition costs no more than that copy. Strings are the usual
/// case, since many share one base.
///
///   %s = ADDI %strings, 40        loop:
///   loop:                   ->      %s = ADDI %strings, 40
///     $x10 = COPY %s                $x10 = COPY %s
bool RISCWPeephole::addForArgument(MachineInstr &MI) {
  if (!MI.isCopy() || !MI.getOperand(0).getReg().isPhysical())
    return false;
  MachineInstr *Sum = getDef(MI.getOperand(1));
  const MachineLoop *L = Loops.getLoopFor(MI.getParent());
  if (!L || !Sum || Sum->getOpcode() != RISCW::ADDI || L->contains(Sum) ||
      !getDef(Sum->getOperand(1)) || !Sum->getOperand(2).isImm())
    return false;
  MI.getOperand(1).setReg(build(MI, RISCW::ADDI, Sum->getOperand(1).getReg(),
                                Sum->getOperand(2).getImm()));
  return true;
}
