//===-- RISCWRemoveJumps.cpp - An order of blocks with fewer jumps --------===//
//
// LLVM orders the blocks so that few branches are taken, and thinks little of a
// jump. Here a jump costs as much as a taken branch, and is one more
// instruction to fetch and to store. This pass looks at each jump that is left,
// and removes it where the estimated cost of the function goes down.
//
//===----------------------------------------------------------------------===//

#include "Machine/RISCWInstrInfo.h"
#include "Optimize/RISCWOptimizePasses.h"
#include "Reasons/RISCWListener.h"
#include "llvm/CodeGen/MachineBlockFrequencyInfo.h"
#include "llvm/CodeGen/MachineBranchProbabilityInfo.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/InitializePasses.h"

using namespace llvm;

#define DEBUG_TYPE "riscw-remove-jumps"

static const RISCW::NamedRule MoveBlocks{"move_blocks", "RemoveJumps"};

/// How many blocks away a better place is looked for. This bounds the time, and
/// keeps most branches within their reach.
static constexpr int Window = 32;

namespace {

/// Where a block goes on to, and how often in one call of the function.
struct Exits {
  /// The block for a true condition, and the one for a false condition or none.
  /// Neither is set after a return or an indirect jump.
  MachineBasicBlock *To[2] = {};
  double Runs[2] = {};
  SmallVector<MachineOperand, 3> Cond;
};

struct RISCWRemoveJumps : MachineFunctionPass {
  static inline char ID = 0;
  RISCWRemoveJumps() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<MachineBlockFrequencyInfoWrapperPass>();
    AU.addRequired<MachineBranchProbabilityInfoWrapperPass>();
    MachineFunctionPass::getAnalysisUsage(AU);
  }
  bool runOnMachineFunction(MachineFunction &MF) override;

private:
  bool readExits(MachineFunction &MF);
  void writeExits(MachineBasicBlock &MBB);
  double cost(int Block, int Next) const;
  bool moveBlocks(int Jumper, int Target);
  bool removeJump(int Jumper);

  const TargetInstrInfo *TII = nullptr;
  double WorthOfSize = 0;     ///< Of one instruction, in executed ones.
  SmallVector<Exits> ExitsOf; ///< By the number of the block.
  SmallVector<MachineBasicBlock *> Order;
};

} // namespace

/// Returns false if some block must stay in front of the next.
bool RISCWRemoveJumps::readExits(MachineFunction &MF) {
  auto &Blocks = getAnalysis<MachineBlockFrequencyInfoWrapperPass>().getMBFI();
  auto &Edges =
      getAnalysis<MachineBranchProbabilityInfoWrapperPass>().getMBPI();
  ExitsOf.assign(MF.getNumBlockIDs(), Exits());
  for (MachineBasicBlock &MBB : MF) {
    Exits &E = ExitsOf[MBB.getNumber()];
    MachineBasicBlock *Taken, *NotTaken;
    if (MBB.succ_empty())
      continue;
    if (TII->analyzeBranch(MBB, Taken, NotTaken, E.Cond)) {
      if (!MBB.getLastNonDebugInstr()->isBarrier())
        return false;
      continue;
    }
    if (E.Cond.empty())
      std::swap(Taken, NotTaken);
    E.To[0] = Taken;
    E.To[1] = NotTaken ? NotTaken : MBB.getNextNode();
    if (!MBB.isSuccessor(E.To[1]))
      return false;
    for (auto [To, Runs] : zip(E.To, E.Runs))
      if (To)
        Runs = Blocks.getBlockFreqRelativeToEntryBlock(&MBB) *
               Edges.getEdgeProbability(&MBB, To).getNumerator() /
               BranchProbability::getDenominator();
  }
  return true;
}

/// Ends \p MBB in the branches that its place now needs. Of a branch and a
/// jump, the branch gets the likelier way.
void RISCWRemoveJumps::writeExits(MachineBasicBlock &MBB) {
  auto &[To, Runs, Cond] = ExitsOf[MBB.getNumber()];
  if (!To[1])
    return;
  MachineBasicBlock *Next = MBB.getNextNode();
  if (To[0] && To[1] != Next && (To[0] == Next || Runs[1] > Runs[0]) &&
      !TII->reverseBranchCondition(Cond))
    std::swap(To[0], To[1]);

  DebugLoc DL = MBB.findBranchDebugLoc();
  TII->removeBranch(MBB);
  if (To[0])
    TII->insertBranch(MBB, To[0], To[1] == Next ? nullptr : To[1], Cond, DL);
  else if (To[1] != Next)
    TII->insertUnconditionalBranch(MBB, To[1], DL);
}

/// What it costs to leave one block of the order, if another were to follow it.
/// The unit is an executed instruction with its cycle. A taken branch loses two
/// cycles, and so costs one unit too.
double RISCWRemoveJumps::cost(int Block, int Next) const {
  const auto &[To, Runs, Cond] = ExitsOf[Order[Block]->getNumber()];
  if (!To[1])
    return 0;
  if (Next < int(Order.size()))
    for (int Way : {0, 1})
      if (To[Way] == Order[Next])
        return Runs[1 - Way];
  double Jumps = To[0] ? std::min(Runs[0], Runs[1]) : Runs[1];
  return Runs[0] + Runs[1] + Jumps + WorthOfSize;
}

/// Tries to put the block at \p Target after the one at \p Jumper. The order is
/// cut in three places, and the two pieces between the cuts change places. Only
/// the three blocks before the cuts get a new neighbour. Rotating a loop is
/// such a move.
///
///   A | B C | D E | F   ->   A | D E | B C | F
bool RISCWRemoveJumps::moveBlocks(int Jumper, int Target) {
  double BestGain = 1e-6;
  std::array<int, 3> Best = {};
  int Low = std::min(Jumper + 1, Target), High = std::max(Jumper + 1, Target);
  for (int Third = std::max(1, std::min(Jumper, Target) - Window),
           End = std::min<int>(Order.size(), std::max(Jumper, Target) + Window);
       Third <= End; ++Third) {
    int A = std::min(Third, Low), B = std::clamp(Third, Low, High),
        C = std::max(Third, High);
    if (A == 0 || A == B || B == C)
      continue;
    double Gain = cost(A - 1, A) + cost(B - 1, B) + cost(C - 1, C) -
                  cost(A - 1, B) - cost(C - 1, A) - cost(B - 1, C);
    if (Gain > BestGain) {
      BestGain = Gain;
      Best = {A, B, C};
    }
  }
  std::rotate(Order.begin() + Best[0], Order.begin() + Best[1],
              Order.begin() + Best[2]);
  return Best[0] != 0;
}

/// If the block at \p Jumper ends in a jump, tries to do without it.
bool RISCWRemoveJumps::removeJump(int Jumper) {
  MachineBasicBlock *MBB = Order[Jumper];
  const Exits &E = ExitsOf[MBB->getNumber()];
  int Size = Order.size();
  if (Jumper + 1 < Size && is_contained(E.To, Order[Jumper + 1]))
    return false;
  for (int Target = std::max(1, Jumper - Window);
       Target < std::min(Size, Jumper + Window); ++Target) {
    if (!is_contained(E.To, Order[Target]) || !moveBlocks(Jumper, Target))
      continue;
    if (!MBB->empty()) {
      RISCW::WorkingOn Subject(&MBB->back());
      MoveBlocks.reportApplied();
    }
    return true;
  }
  return false;
}

bool RISCWRemoveJumps::runOnMachineFunction(MachineFunction &MF) {
  TII = MF.getSubtarget().getInstrInfo();
  WorthOfSize = MF.getFunction().hasOptSize() ? 100 : 1;
  if (skipFunction(MF.getFunction()) || !MoveBlocks.IsEnabled ||
      MF.size() < 3 || !readExits(MF))
    return false;
  Order = to_vector(make_pointer_range(MF));

  // One move may open the way for an earlier one.
  bool Changed = false;
  for (int Round = 0; Round < (Changed ? 2 : 1); ++Round)
    for (int Place : seq<int>(Order.size()))
      Changed |= removeJump(Place);
  if (!Changed)
    return false;

  for (MachineBasicBlock *MBB : Order)
    MF.splice(MF.end(), MBB);
  for (MachineBasicBlock &MBB : MF)
    writeExits(MBB);
  return true;
}

INITIALIZE_PASS_BEGIN(RISCWRemoveJumps, DEBUG_TYPE, "RISCW Remove Jumps", false,
                      false)
INITIALIZE_PASS_DEPENDENCY(MachineBlockFrequencyInfoWrapperPass)
INITIALIZE_PASS_DEPENDENCY(MachineBranchProbabilityInfoWrapperPass)
INITIALIZE_PASS_END(RISCWRemoveJumps, DEBUG_TYPE, "RISCW Remove Jumps", false,
                    false)

FunctionPass *llvm::createRISCWRemoveJumps() { return new RISCWRemoveJumps; }
