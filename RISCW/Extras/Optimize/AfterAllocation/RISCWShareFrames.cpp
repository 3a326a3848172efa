//===-- RISCWShareFrames.cpp - Prologues and epilogues as calls -----------===//
//
// About a tenth of all code saves and restores registers, in much the same
// words. This pass calls the routines of RISCWFrameRoutines.h in their place.
// That executes five more instructions, so it is for a function that has much
// else to do, or whose size matters most.
//
//   addi sp, sp, -32                mv   t3, sp
//   sw   ra, 28(sp)                 addi sp, sp, -32
//   ...                             sw   ra, 28(sp)
//   sw   s5, 4(sp)           ->     call __riscw_save_6
//
//   lw   s5, 4(sp)                  addi t3, sp, 32
//   ...                             tail __riscw_restore_6
//   addi sp, sp, 32
//   ret
//
//===----------------------------------------------------------------------===//

#include "Optimize/AfterAllocation/RISCWFrameRoutines.h"
#include "Optimize/RISCWOptimizePasses.h"
#include "Reasons/RISCWListener.h"
#include "llvm/CodeGen/MachineBlockFrequencyInfo.h"
#include "llvm/CodeGen/MachineFrameInfo.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/InitializePasses.h"

using namespace llvm;
using namespace llvm::RISCW::FrameRoutines;

#define DEBUG_TYPE "riscw-share-frames"

static const RISCW::NamedRule ShareFrame{"share_frame", "ShareFrames"};

/// With fewer registers, the call is nearly as long as what it replaces.
static constexpr unsigned FewestSaves = 4;

/// How many instructions a function must be likely to execute, and how many a
/// call is taken to be.
static constexpr double LeastWork = 80, WorkOfCall = 20;

/// The routines are as long as one function's own code was, so they pay from
/// their second use. A short function seldom saves many registers. A module
/// with no `main` is a part of a larger program.
static bool mayUseTwice(const Module &M) {
  auto IsLong = [](const Function &F) { return F.getInstructionCount() >= 50; };
  return count_if(M, IsLong) >= (M.getFunction("main") ? 2 : 1);
}

using Instructions = SmallVector<MachineInstr *, 16>;

/// If \p Code starts with the ADDI of a prologue or an epilogue and then has
/// \p Count of its accesses, these are they.
template <typename Range>
static Instructions matchFrame(Range Code, unsigned Count, unsigned Access,
                               MachineInstr::MIFlag Flag) {
  Instructions Found;
  for (MachineInstr &MI : instructionsWithoutDebug(Code.begin(), Code.end())) {
    if (MI.getOpcode() != (Found.empty() ? RISCW::ADDI : Access) ||
        !MI.getFlag(Flag))
      break;
    Found.push_back(&MI);
    if (Found.size() > Count)
      return Found;
  }
  return {};
}

namespace {

struct RISCWShareFrames : MachineFunctionPass {
  static inline char ID = 0;
  RISCWShareFrames() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<MachineBlockFrequencyInfoWrapperPass>();
    AU.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(AU);
  }
  bool doInitialization(Module &M) override {
    MayPay = mayUseTwice(M);
    return MachineFunctionPass::doInitialization(M);
  }
  bool runOnMachineFunction(MachineFunction &MF) override;

private:
  bool hasMuchToDo(const MachineBasicBlock &Start) const;
  const char *getEntry(Routine Which, MachineFunction &MF) const {
    return MF.createExternalSymbolName(getEntryName(Which, NumSaves - 1));
  }
  void sharePrologue(ArrayRef<MachineInstr *> Prologue) const;
  void shareEpilogue(MachineBasicBlock &MBB) const;

  bool MayPay = false;
  const TargetInstrInfo *TII = nullptr;
  unsigned NumSaves = 0;
};

} // namespace

/// Will the function execute many instructions, once it is past \p Start?
bool RISCWShareFrames::hasMuchToDo(const MachineBasicBlock &Start) const {
  const MachineFunction &MF = *Start.getParent();
  auto &Blocks = getAnalysis<MachineBlockFrequencyInfoWrapperPass>().getMBFI();
  double Work = 0;
  for (const MachineBasicBlock &MBB : MF) {
    double Runs = Blocks.getBlockFreqRelativeToEntryBlock(&MBB);
    for (const MachineInstr &MI : MBB) {
      // The loops of a function that calls itself are mostly short.
      if (MI.isCall() && MI.getOperand(0).isGlobal() &&
          MI.getOperand(0).getGlobal() == &MF.getFunction())
        return false;
      if (!MI.isMetaInstruction())
        Work += Runs * (MI.isCall() ? WorkOfCall : 1.0);
    }
  }
  return Work >= LeastWork * Blocks.getBlockFreqRelativeToEntryBlock(&Start);
}

void RISCWShareFrames::sharePrologue(ArrayRef<MachineInstr *> Prologue) const {
  MachineBasicBlock &MBB = *Prologue.front()->getParent();
  BuildMI(MBB, Prologue.front(), DebugLoc(), TII->get(RISCW::ADDI), Top)
      .addReg(RISCW::SP)
      .addImm(0)
      .setMIFlag(MachineInstr::FrameSetup);
  MachineInstrBuilder Call =
      BuildMI(MBB, Prologue.back(), DebugLoc(), TII->get(RISCW::PseudoCALL))
          .addExternalSymbol(getEntry(Routine::Save, *MBB.getParent()))
          .addReg(Top, RegState::ImplicitKill)
          .setMIFlag(MachineInstr::FrameSetup);
  for (MachineInstr *Store : Prologue.drop_front(2)) {
    Call.addReg(Store->getOperand(0).getReg(), RegState::Implicit);
    Store->eraseFromParent();
  }
}

/// An epilogue that does not end in a return stays as it is.
void RISCWShareFrames::shareEpilogue(MachineBasicBlock &MBB) const {
  MachineBasicBlock::iterator Return = MBB.getLastNonDebugInstr();
  if (Return == MBB.end() || Return->getOpcode() != RISCW::PseudoRET)
    return;
  Instructions Backwards =
      matchFrame(reverse(make_range(MBB.begin(), Return)), NumSaves, RISCW::LW,
                 MachineInstr::FrameDestroy);
  if (Backwards.empty())
    return;

  Backwards.front()->getOperand(0).setReg(Top);
  for (MachineInstr *Load : drop_begin(Backwards))
    Load->eraseFromParent();
  BuildMI(MBB, Return, Return->getDebugLoc(), TII->get(RISCW::PseudoTAIL))
      .addExternalSymbol(getEntry(Routine::Restore, *MBB.getParent()))
      .addReg(Top, RegState::ImplicitKill)
      .copyImplicitOps(*Return);
  Return->eraseFromParent();
}

bool RISCWShareFrames::runOnMachineFunction(MachineFunction &MF) {
  const Function &F = MF.getFunction();
  const MachineFrameInfo &MFI = MF.getFrameInfo();
  TII = MF.getSubtarget().getInstrInfo();
  NumSaves = MFI.getCalleeSavedInfo().size();
  if (skipFunction(F) || !ShareFrame.IsEnabled || !MayPay ||
      NumSaves < FewestSaves || NumSaves > std::size(Saved))
    return false;
  for (auto [Index, Info] : enumerate(MFI.getCalleeSavedInfo()))
    if (Info.getReg() != Saved[Index] ||
        MFI.getObjectOffset(Info.getFrameIdx()) != getSlotOffset(Index))
      return false;

  Instructions Prologue;
  for (MachineBasicBlock &MBB : MF)
    if (Prologue.empty())
      Prologue = matchFrame(make_range(MBB.begin(), MBB.end()), NumSaves,
                            RISCW::SW, MachineInstr::FrameSetup);
  // Shrink-wrapping may have moved the prologue to where t3 is in use.
  MachineBasicBlock *Start =
      Prologue.empty() ? nullptr : Prologue[0]->getParent();
  if (!Start || Start->isLiveIn(Top) ||
      !(F.hasOptSize() || hasMuchToDo(*Start)))
    return false;

  RISCW::WorkingOn Subject(Prologue.front());
  sharePrologue(Prologue);
  for (MachineBasicBlock &MBB : MF)
    shareEpilogue(MBB);
  ShareFrame.reportApplied();
  return true;
}

INITIALIZE_PASS_BEGIN(RISCWShareFrames, DEBUG_TYPE, "RISCW Share Frames", false,
                      false)
INITIALIZE_PASS_DEPENDENCY(MachineBlockFrequencyInfoWrapperPass)
INITIALIZE_PASS_END(RISCWShareFrames, DEBUG_TYPE, "RISCW Share Frames", false,
                    false)

FunctionPass *llvm::createRISCWShareFrames() { return new RISCWShareFrames; }
