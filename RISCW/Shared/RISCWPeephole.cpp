//===-- RISCWPeephole.cpp - Small rewrites of selected code ---------------===//
//
// The pass that tries each rewrite on each instruction, and what they share.
//
//===----------------------------------------------------------------------===//

#include "Shared/RISCWPeephole.h"
#include "MC/RISCWMatInt.h"
#include "Machine/RISCWPasses.h"
#include "Shared/RISCWListener.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineLoopInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/InitializePasses.h"

using namespace llvm;

RISCWPeephole::RISCWPeephole(MachineFunction &MF, const MachineLoopInfo &Loops)
    : MRI(MF.getRegInfo()), TII(*MF.getSubtarget().getInstrInfo()),
      Loops(Loops) {}

MachineInstr *RISCWPeephole::getDef(const MachineOperand &MO) const {
  return MO.isReg() && MO.getReg().isVirtual() ? MRI.getVRegDef(MO.getReg())
                                               : nullptr;
}

bool RISCWPeephole::isZero(const MachineOperand &MO) const {
  const MachineInstr *Def = getDef(MO);
  return (Def && Def->isCopy() ? Def->getOperand(1) : MO).getReg() ==
         RISCW::Zero;
}

std::optional<RISCWPeephole::Constant>
RISCWPeephole::findConstant(const MachineInstr &MI) const {
  for (unsigned OpNo : {2, 1}) {
    const MachineInstr *Def = getDef(MI.getOperand(OpNo));
    if (!Def || Def->getOpcode() != RISCW::PseudoLI)
      continue;
    uint32_t Value = Def->getOperand(1).getImm();
    bool IsOurs = MRI.hasOneNonDBGUse(Def->getOperand(0).getReg()) &&
                  (MI.getMF()->getFunction().hasOptSize() ||
                   Loops.getLoopFor(Def->getParent()) ==
                       Loops.getLoopFor(MI.getParent()));
    return Constant{Value, MI.getOperand(3 - OpNo).getReg(),
                    IsOurs ? unsigned(RISCWMatInt::plan(Value).size()) : 0};
  }
  return std::nullopt;
}

Register RISCWPeephole::build(MachineInstr &At, unsigned Opcode,
                              Register Source, int32_t Imm) {
  Register Result = MRI.createVirtualRegister(&RISCW::GPRRegClass);
  BuildMI(*At.getParent(), At, At.getDebugLoc(), TII.get(Opcode), Result)
      .addReg(Source)
      .addImm(Imm);
  MRI.clearKillFlags(Source);
  return Result;
}

void RISCWPeephole::replace(MachineInstr &MI, Register Reg) {
  Register Old = MI.getOperand(0).getReg();
  MRI.constrainRegClass(Reg, MRI.getRegClass(Old));
  MI.eraseFromParent();
  MRI.replaceRegWith(Old, Reg);
  MRI.clearKillFlags(Reg);
}

/// A branch has no immediate, and a < 8 is also a <= 7. If the neighbouring
/// constant is shorter to make, compare with that.
///
///   %c = PseudoLI 4095            %c = PseudoLI 4096
///   BLT %c, %a              ->    BGE %a, %c
bool RISCWPeephole::compareWithNeighbour(MachineInstr &MI) {
  unsigned Opcode = MI.getOpcode();
  bool Signed = Opcode == RISCW::BLT || Opcode == RISCW::BGE;
  if (!Signed && Opcode != RISCW::BLTU && Opcode != RISCW::BGEU)
    return false;

  for (unsigned OpNo : {0, 1}) {
    MachineInstr *Def = getDef(MI.getOperand(OpNo));
    if (!Def || Def->getOpcode() != RISCW::PseudoLI ||
        !MRI.hasOneNonDBGUse(Def->getOperand(0).getReg()))
      continue;
    uint32_t Old = Def->getOperand(1).getImm();
    uint32_t New = OpNo == 0 ? Old + 1 : Old - 1;
    uint32_t Lowest = Signed ? INT32_MIN : 0;
    if ((OpNo == 0 ? New : Old) == Lowest ||
        RISCWMatInt::plan(New).size() >= RISCWMatInt::plan(Old).size())
      continue;

    MRI.markUsesInDebugValueAsUndef(Def->getOperand(0).getReg());
    Def->getOperand(1).setImm(int32_t(New));
    SmallVector<MachineOperand, 1> Cond = {MachineOperand::CreateImm(Opcode)};
    TII.reverseBranchCondition(Cond);
    BuildMI(*MI.getParent(), MI, MI.getDebugLoc(), TII.get(Cond[0].getImm()))
        .add(MI.getOperand(1))
        .add(MI.getOperand(0))
        .add(MI.getOperand(2));
    MI.eraseFromParent();
    return true;
  }
  return false;
}

/// On the edge where a register was found to be zero, it can stand for zero.
/// `p ? p->size : 0` then needs no block for its second half.
///
///   BEQ %p, 0, tail
///   tail:  PHI 0, %size   ->   PHI %p, %size
bool RISCWPeephole::reuseTestedZero(MachineInstr &MI) {
  if (!MI.isPHI() ||
      MRI.getRegClass(MI.getOperand(0).getReg()) == &RISCW::FPRRegClass)
    return false;
  bool Changed = false;
  for (unsigned OpNo = 1; OpNo < MI.getNumOperands(); OpNo += 2) {
    if (!isZero(MI.getOperand(OpNo)))
      continue;
    MachineBasicBlock *From = MI.getOperand(OpNo + 1).getMBB(),
                      *To = MI.getParent();
    if (From->pred_size() == 1 && From->succ_size() == 1)
      To = std::exchange(From, *From->pred_begin());

    MachineBasicBlock *Taken, *NotTaken;
    SmallVector<MachineOperand, 3> Cond;
    if (From->succ_size() != 2 ||
        TII.analyzeBranch(*From, Taken, NotTaken, Cond) || Cond.empty() ||
        Cond[0].getImm() != (Taken == To ? RISCW::BEQ : RISCW::BNE) ||
        !isZero(Cond[2]) || !getDef(Cond[1]))
      continue;
    // If it is still needed further on, the phi would cost a copy anyway.
    Register Tested = Cond[1].getReg();
    if (any_of(MRI.use_nodbg_instructions(Tested), [&](MachineInstr &User) {
          MachineBasicBlock *Where = User.getParent();
          return &User != &MI && Where != From &&
                 (Where == To || !From->isSuccessor(Where));
        }))
      continue;
    MI.getOperand(OpNo).setReg(Tested);
    MRI.clearKillFlags(Tested);
    Changed = true;
  }
  return Changed;
}

namespace {
struct Rewrite {
  RISCW::NamedRule Rule;
  bool (RISCWPeephole::*Apply)(MachineInstr &);
};
} // namespace

static const Rewrite FirstWalk[] = {
    {{"fold_offset_into_symbol", "Peephole"},
     &RISCWPeephole::foldOffsetIntoSymbol},
    {{"fold_offset_into_accesses", "Peephole"},
     &RISCWPeephole::foldOffsetIntoAccesses},
    {{"fold_offset_past_index", "Peephole"},
     &RISCWPeephole::foldOffsetPastIndex},
    {{"add_in_two_steps", "Peephole"}, &RISCWPeephole::addInTwoSteps},
    {{"read_sign_early", "Peephole"}, &RISCWPeephole::readSignEarly},
    {{"move_bit_field", "Peephole"}, &RISCWPeephole::moveBitField},
    {{"compare_with_neighbour", "Peephole"},
     &RISCWPeephole::compareWithNeighbour},
    {{"reuse_tested_zero", "Peephole"}, &RISCWPeephole::reuseTestedZero},
};

/// Once an access holds a symbol, no more can be added to its offset.
static const Rewrite SecondWalk[] = {
    {{"fold_symbol_into_accesses", "Peephole"},
     &RISCWPeephole::foldSymbolIntoAccesses},
};

static bool tryRewrites(RISCWPeephole &Peephole, ArrayRef<Rewrite> Rewrites,
                        MachineInstr &MI) {
  RISCW::WorkingOn Subject(&MI);
  for (const Rewrite &R : Rewrites) {
    if (R.Rule.IsEnabled && (Peephole.*R.Apply)(MI)) {
      R.Rule.reportApplied();
      return true;
    }
  }
  return false;
}

namespace {

struct RISCWRunPeephole : MachineFunctionPass {
  static inline char ID = 0;
  RISCWRunPeephole() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<MachineLoopInfoWrapperPass>();
    AU.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(AU);
  }
  bool runOnMachineFunction(MachineFunction &MF) override;
};

} // namespace

bool RISCWRunPeephole::runOnMachineFunction(MachineFunction &MF) {
  if (skipFunction(MF.getFunction()))
    return false;
  RISCWPeephole Peephole(MF, getAnalysis<MachineLoopInfoWrapperPass>().getLI());
  const MachineRegisterInfo &MRI = MF.getRegInfo();

  // Users come first, so the longest chain is seen first and what a rewrite
  // made dead is met later in the same walk.
  bool Changed = false;
  auto Walk = [&](ArrayRef<Rewrite> Rewrites) {
    for (MachineBasicBlock &MBB : reverse(MF)) {
      for (MachineInstr &MI : make_early_inc_range(reverse(MBB))) {
        if (!MI.isDead(MRI)) {
          Changed |= tryRewrites(Peephole, Rewrites, MI);
          continue;
        }
        for (const MachineOperand &Def : MI.defs())
          MRI.markUsesInDebugValueAsUndef(Def.getReg());
        MI.eraseFromParent();
      }
    }
  };
  Walk(FirstWalk);
  Walk(SecondWalk);
  return Changed;
}

INITIALIZE_PASS_BEGIN(RISCWRunPeephole, "riscw-peephole", "RISCW Peephole",
                      false, false)
INITIALIZE_PASS_DEPENDENCY(MachineLoopInfoWrapperPass)
INITIALIZE_PASS_END(RISCWRunPeephole, "riscw-peephole", "RISCW Peephole", false,
                    false)

FunctionPass *llvm::createRISCWPeephole() { return new RISCWRunPeephole; }
