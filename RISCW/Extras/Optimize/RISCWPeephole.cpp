//===-- RISCWPeephole.cpp - Small rewrites of selected code ---------------===//
//
// The pass that tries each rewrite on each instruction, and what they share.
//
//===----------------------------------------------------------------------===//

#include "Optimize/RISCWPeephole.h"
#include "MC/RISCWMatInt.h"
#include "Optimize/RISCWOptimizePasses.h"
#include "Reasons/RISCWListener.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineLoopInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/InitializePasses.h"

using namespace llvm;

#define DEBUG_TYPE "riscw-peephole"

STATISTIC(NumRewrites, "Instructions that were rewritten");
STATISTIC(NumDead, "Dead instructions that were removed");

RISCWPeephole::RISCWPeephole(MachineFunction &MF, const MachineLoopInfo &Loops,
                             const MachineDominatorTree &Tree)
    : MRI(MF.getRegInfo()), TII(*MF.getSubtarget().getInstrInfo()),
      Loops(Loops), Tree(Tree) {}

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

namespace {
struct Rewrite {
  using Method = bool (RISCWPeephole::*)(MachineInstr &);
  Rewrite(const char *Name, Method Apply)
      : Rule(Name, "Peephole"), Apply(Apply) {}

  RISCW::NamedRule Rule;
  Method Apply;
};
} // namespace

static const Rewrite FirstWalk[] = {
    {"share_far_offset", &RISCWPeephole::shareFarOffset},
    {"fold_offset_into_symbol", &RISCWPeephole::foldOffsetIntoSymbol},
    {"fold_offset_into_accesses", &RISCWPeephole::foldOffsetIntoAccesses},
    {"fold_offset_past_index", &RISCWPeephole::foldOffsetPastIndex},
    {"add_small_constant", &RISCWPeephole::addSmallConstant},
    {"add_in_two_steps", &RISCWPeephole::addInTwoSteps},
    {"read_sign_early", &RISCWPeephole::readSignEarly},
    {"test_bits_by_shift", &RISCWPeephole::testBitsByShift},
    {"move_bit_field", &RISCWPeephole::moveBitField},
    {"compare_with_neighbour", &RISCWPeephole::compareWithNeighbour},
    {"step_first", &RISCWPeephole::stepFirst},
    {"step_last", &RISCWPeephole::stepLast},
    {"carry_from_addend", &RISCWPeephole::carryFromAddend},
    {"add_for_argument", &RISCWPeephole::addForArgument},
};

/// Once an access holds a symbol, no more can be added to its offset.
static const Rewrite SecondWalk[] = {
    {"fold_symbol_into_accesses", &RISCWPeephole::foldSymbolIntoAccesses},
};

/// The rewrites above gain most from a constant that has only one user.
static const Rewrite ThirdWalk[] = {
    {"reuse_constant", &RISCWPeephole::reuseConstant},
};

static bool tryRewrites(RISCWPeephole &Peephole, ArrayRef<Rewrite> Rewrites,
                        MachineInstr &MI) {
  RISCW::WorkingOn Subject(&MI);
  for (const Rewrite &R : Rewrites) {
    if (R.Rule.IsEnabled && (Peephole.*R.Apply)(MI)) {
      LLVM_DEBUG(dbgs() << "Applied " << R.Rule.Name << '\n');
      ++NumRewrites;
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
    AU.addRequired<MachineDominatorTreeWrapperPass>();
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
  RISCWPeephole Peephole(
      MF, getAnalysis<MachineLoopInfoWrapperPass>().getLI(),
      getAnalysis<MachineDominatorTreeWrapperPass>().getDomTree());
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
        ++NumDead;
        Changed = true;
      }
    }
  };
  Walk(FirstWalk);
  Walk(SecondWalk);
  Walk(ThirdWalk);
  return Changed;
}

INITIALIZE_PASS_BEGIN(RISCWRunPeephole, DEBUG_TYPE, "RISCW Peephole", false,
                      false)
INITIALIZE_PASS_DEPENDENCY(MachineDominatorTreeWrapperPass)
INITIALIZE_PASS_DEPENDENCY(MachineLoopInfoWrapperPass)
INITIALIZE_PASS_END(RISCWRunPeephole, DEBUG_TYPE, "RISCW Peephole", false,
                    false)

FunctionPass *llvm::createRISCWPeephole() { return new RISCWRunPeephole; }
