//===-- RISCWPrepareTranslator.cpp - Work that IRTranslator leaves out ----===//
//
// LLVM's SelectionDAGBuilder improves two things as it builds a DAG, and the
// IRTranslator takes them as they stand. No combine could make up for it, since
// a switch and a call are lowered by then. So for GlobalISel, this pass
// rewrites the IR first.
//
// There is no twin.
//
//===----------------------------------------------------------------------===//

#include "Optimize/RISCWOptimizePasses.h"
#include "Reasons/RISCWListener.h"
#include "llvm/Analysis/BranchProbabilityInfo.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/CodeGen/StackProtector.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/InitializePasses.h"

using namespace llvm;

#define DEBUG_TYPE "riscw-prepare-translator"

static const RISCW::NamedRule CompareInline{"compare_inline",
                                            "PrepareTranslator"};
static const RISCW::NamedRule PeelLikelyCase{"peel_likely_case",
                                             "PrepareTranslator"};

///   memcmp(p, q, 4) == 0   ->   *(int *)p == *(int *)q
static bool compareInline(CallInst &Call, const TargetLibraryInfo &Library) {
  LibFunc Callee;
  if (Call.arg_size() != 3 || !isa<ConstantInt>(Call.getArgOperand(2)) ||
      !Library.getLibFunc(Call, Callee) || !Library.has(Callee) ||
      (Callee != LibFunc_memcmp && Callee != LibFunc_bcmp) ||
      !isOnlyUsedInZeroEqualityComparison(&Call))
    return false;
  uint64_t Size = cast<ConstantInt>(Call.getArgOperand(2))->getZExtValue();
  if (Size != 2 && Size != 4)
    return false;

  IRBuilder<> B(&Call);
  const DataLayout &DL = Call.getDataLayout();
  Type *Ty = B.getIntNTy(8 * Size);
  auto Load = [&](unsigned ArgNo) -> Value * {
    Value *From = Call.getArgOperand(ArgNo);
    if (auto *Text = dyn_cast<Constant>(From))
      if (Value *V = ConstantFoldLoadFromConstPtr(Text, Ty, DL))
        return V;
    return B.CreateAlignedLoad(Ty, From, Align(1));
  };
  Value *Left = Load(0), *Right = Load(1);
  for (User *U : make_early_inc_range(Call.users())) {
    auto *Compare = cast<ICmpInst>(U);
    // A selector folds a comparison only into a branch of the same block.
    B.SetInsertPoint(Compare);
    Compare->replaceAllUsesWith(
        B.CreateICmp(Compare->getPredicate(), Left, Right));
    Compare->eraseFromParent();
  }
  Call.eraseFromParent();
  CompareInline.reportApplied();
  return true;
}

/// One branch is faster than a table or a search, for a case that is taken with
/// the odds \p Likely. Without a profile, that is one which keeps a loop going.
///
///   switch (c) {               if (c == ' ') continue;
///   case ' ': continue;   ->   switch (c) {
///   case '#': ...              case '#': ...
static void peelCase(SwitchInst &Switch, ConstantInt *Key,
                     BranchProbability Likely) {
  BasicBlock *Head = Switch.getParent(),
             *To = Switch.findCaseValue(Key)->getCaseSuccessor();
  BasicBlock *Rest = Head->splitBasicBlock(&Switch, "rest");
  SwitchInstProfUpdateWrapper(Switch).removeCase(Switch.findCaseValue(Key));
  // A phi has an entry for each edge, and one of them now comes from the head.
  for (PHINode &Phi : To->phis())
    Phi.setIncomingBlock(Phi.getBasicBlockIndex(Rest), Head);

  Head->getTerminator()->eraseFromParent();
  IRBuilder<> B(Head);
  B.SetCurrentDebugLocation(Switch.getDebugLoc());
  B.CreateCondBr(B.CreateICmpEQ(Switch.getCondition(), Key), To, Rest,
                 MDBuilder(B.getContext())
                     .createBranchWeights(Likely.getNumerator(),
                                          Likely.getCompl().getNumerator()));
  PeelLikelyCase.reportApplied();
}

static bool peelLikelyCases(Function &F, const TargetLibraryInfo &Library) {
  SmallVector<SwitchInst *> Switches;
  for (BasicBlock &BB : F)
    if (auto *Switch = dyn_cast<SwitchInst>(BB.getTerminator());
        Switch && Switch->getNumCases() > 1)
      Switches.push_back(Switch);
  // Most functions have no switch, and are spared these analyses.
  if (Switches.empty() || F.hasMinSize())
    return false;
  DominatorTree DT(F);
  BranchProbabilityInfo Odds(F, LoopInfo(DT), &Library, &DT);

  bool Changed = false;
  for (SwitchInst *Switch : Switches)
    for (auto Case : Switch->cases()) {
      BranchProbability Likely = Odds.getEdgeProbability(
          Switch->getParent(), Case.getSuccessorIndex());
      if (Likely < BranchProbability(2, 3))
        continue;
      peelCase(*Switch, Case.getCaseValue(), Likely);
      Changed = true;
      break;
    }
  return Changed;
}

namespace {

struct RISCWPrepareTranslator : FunctionPass {
  static inline char ID = 0;
  RISCWPrepareTranslator() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetLibraryInfoWrapperPass>();
    AU.addPreserved<StackProtector>();
  }
  bool runOnFunction(Function &F) override;
};

} // namespace

bool RISCWPrepareTranslator::runOnFunction(Function &F) {
  if (skipFunction(F))
    return false;
  const auto &Library = getAnalysis<TargetLibraryInfoWrapperPass>().getTLI(F);
  bool Changed = PeelLikelyCase.IsEnabled && peelLikelyCases(F, Library);
  SmallVector<CallInst *> Calls;
  for (Instruction &I : instructions(F))
    if (auto *Call = dyn_cast<CallInst>(&I))
      Calls.push_back(Call);
  for (CallInst *Call : Calls)
    Changed |= CompareInline.IsEnabled && compareInline(*Call, Library);
  return Changed;
}

INITIALIZE_PASS_BEGIN(RISCWPrepareTranslator, DEBUG_TYPE,
                      "RISCW Prepare for IRTranslator", false, false)
INITIALIZE_PASS_DEPENDENCY(TargetLibraryInfoWrapperPass)
INITIALIZE_PASS_END(RISCWPrepareTranslator, DEBUG_TYPE,
                    "RISCW Prepare for IRTranslator", false, false)

FunctionPass *llvm::createRISCWPrepareTranslator() {
  return new RISCWPrepareTranslator;
}
