//===-- RISCWDropCounters.cpp - Loops that need no counter ----------------===//
//
// If a loop counts only to know when to stop, something else that moves in
// steps can tell it as well. The counter's addition goes.
//
//   for (i = n; i > 0; --i)   ->   for (end = p + n; p != end;)
//     *p++ = 0;                      *p++ = 0;
//
// LLVM's LoopTermFold does this for the last test of a loop with one exit.
// This pass takes any test that every trip passes.
//
//===----------------------------------------------------------------------===//

#include "Optimize/RISCWOptimizePasses.h"
#include "Reasons/RISCWListener.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/LoopPass.h"
#include "llvm/Analysis/ScalarEvolutionPatternMatch.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/NoFolder.h"
#include "llvm/InitializePasses.h"
#include "llvm/Transforms/Utils/Local.h"
#include "llvm/Transforms/Utils/ScalarEvolutionExpander.h"

using namespace llvm;
using namespace llvm::SCEVPatternMatch;

#define DEBUG_TYPE "riscw-drop-counters"

static const RISCW::NamedRule DropCounter{"drop_counter", "DropCounters"};

/// How many instructions before the loop may go into finding its trip count.
static constexpr unsigned SetupBudget = 3;

/// Is \p Phi a counter that only its own step and \p Test use?
static bool onlyCounts(PHINode &Phi, const Loop &L, const ICmpInst &Test) {
  Value *Next = Phi.getIncomingValueForBlock(L.getLoopLatch());
  auto IsOwn = [&](User *U) { return U == &Phi || U == Next || U == &Test; };
  return isa<BinaryOperator, GetElementPtrInst>(Next) &&
         all_of(Phi.users(), IsOwn) && all_of(Next->users(), IsOwn) &&
         (is_contained(Test.operands(), &Phi) ||
          is_contained(Test.operands(), Next));
}

namespace {

struct RISCWDropCounters : LoopPass {
  static inline char ID = 0;
  RISCWDropCounters() : LoopPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetTransformInfoWrapperPass>();
    AU.addRequired<DominatorTreeWrapperPass>();
    AU.addRequired<ScalarEvolutionWrapperPass>();
    AU.addPreserved<ScalarEvolutionWrapperPass>();
    AU.setPreservesCFG();
  }
  bool runOnLoop(Loop *L, LPPassManager &) override;

private:
  bool neverRepeats(PHINode &Phi, const APInt &Step, const SCEV *Trips,
                    const Loop &L) const;
  bool dropCounter(Loop &L, BranchInst &Exit);

  ScalarEvolution *SE = nullptr;
  const DominatorTree *DT = nullptr;
};

} // namespace

/// A word that moves in steps of 4 is back at its start after 2^30 of them. If
/// the loop could make that many \p Trips, it would meet its end too early.
bool RISCWDropCounters::neverRepeats(PHINode &Phi, const APInt &Step,
                                     const SCEV *Trips, const Loop &L) const {
  const SCEV *Most = SE->applyLoopGuards(Trips, &L);
  if (Step[0] ||
      SE->getUnsignedRangeMax(Most).countl_zero() >= Step.countr_zero())
    return true;

  // If nothing else can end the loop, it really makes them all. A pointer that
  // each trip uses cannot go so far, as no object fills the whole memory.
  if (!L.getExitingBlock() || !SE->loopHasNoAbnormalExits(&L) ||
      !Step.isSignedIntN(16))
    return false;
  if (cast<SCEVAddRecExpr>(SE->getSCEV(&Phi))->hasNoSelfWrap())
    return true;
  return any_of(L.blocks(), [&](BasicBlock *BB) {
    return DT->dominates(BB, L.getLoopLatch()) &&
           any_of(*BB, [&](Instruction &I) {
             Value *Address = getLoadStorePointerOperand(&I);
             return Address && !I.isVolatile() &&
                    SE->computeConstantDifference(SE->getSCEV(Address),
                                                  SE->getSCEV(&Phi));
           });
  });
}

bool RISCWDropCounters::dropCounter(Loop &L, BranchInst &Exit) {
  auto *Test = dyn_cast<ICmpInst>(Exit.getCondition());
  auto Phis = L.getHeader()->phis();
  if (!Test || !Test->hasOneUse() || hasNItemsOrLess(Phis, 1))
    return false;
  auto Counter =
      find_if(Phis, [&](PHINode &Phi) { return onlyCounts(Phi, L, *Test); });
  if (Counter == Phis.end())
    return false;

  // This counts the times that the loop goes on past the test.
  const SCEV *Trips = SE->getExitCount(&L, Exit.getParent());
  Instruction *Before = L.getLoopPreheader()->getTerminator();
  SCEVExpander Expander(*SE, "end");
  if (isa<SCEVCouldNotCompute>(Trips) || !Trips->getType()->isIntegerTy(32))
    return false;

  // If the start is the same on each trip of an outer loop, so is the end.
  SmallVector<PHINode *> Others;
  for (PHINode &Phi : Phis) {
    Value *Start = Phi.getIncomingValueForBlock(Before->getParent());
    bool IsFixed =
        !L.isOutermost() && L.getParentLoop()->isLoopInvariant(Start);
    Others.insert(IsFixed ? Others.begin() : Others.end(), &Phi);
  }

  for (PHINode &Phi : make_pointee_range(Others)) {
    const APInt *Step;
    auto *Next =
        dyn_cast<Instruction>(Phi.getIncomingValueForBlock(L.getLoopLatch()));
    if (&Phi == &*Counter || !Next || !SE->isSCEVable(Phi.getType()) ||
        !match(SE->getSCEV(&Phi),
               m_scev_AffineAddRec(m_SCEV(), m_scev_APInt(Step),
                                   m_SpecificLoop(&L))) ||
        Step->getBitWidth() != 32 || !is_contained(Next->operands(), &Phi) ||
        !neverRepeats(Phi, *Step, Trips, L))
      continue;

    // The value that is tested has taken this trip's step, or has not.
    bool Stepped = DT->dominates(Next, &Exit);
    const SCEV *Distance = SE->getMulExpr(
        SE->getAddExpr(Trips, SE->getConstant(Trips->getType(), Stepped)),
        SE->getConstant(*Step));
    auto &TTI = getAnalysis<TargetTransformInfoWrapperPass>().getTTI(
        *Exit.getFunction());
    if (!Expander.isSafeToExpandAt(Distance, Before) ||
        Expander.isHighCostExpansion(Distance, &L, SetupBudget, &TTI, Before))
      continue;

    // An end that was folded to a constant would be made inside the loop.
    IRBuilder<NoFolder> B(Before);

    // The start now decides a branch, so it must not be poison.
    Value *Start = Phi.getIncomingValueForBlock(Before->getParent());
    if (!isGuaranteedNotToBeUndefOrPoison(Start) &&
        !programUndefinedIfUndefOrPoison(&Phi))
      Start = B.CreateFreeze(Start);
    Phi.setIncomingValueForBlock(Before->getParent(), Start);
    Next->dropPoisonGeneratingFlags();

    // Terms may cancel: a walk down from p + n ends at p.
    const SCEV *Last = SE->getAddExpr(SE->getSCEV(Start), Distance);
    bool IsSimpler =
        Last->getExpressionSize() <= Distance->getExpressionSize() &&
        !SE->containsAddRecurrence(Last) &&
        Expander.isSafeToExpandAt(Last, Before);
    Value *End =
        Expander.expandCodeFor(IsSimpler ? Last : Distance, nullptr, Before);
    if (!IsSimpler)
      End = Phi.getType()->isPointerTy() ? B.CreatePtrAdd(Start, End, "end")
                                         : B.CreateAdd(Start, End, "end");
    B.SetInsertPoint(&Exit);
    Exit.setCondition(B.CreateICmp(
        L.contains(Exit.getSuccessor(0)) ? CmpInst::ICMP_NE : CmpInst::ICMP_EQ,
        Stepped ? Next : &Phi, End));
    Expander.clear();
    SE->forgetLoop(&L);
    Test->eraseFromParent();
    RecursivelyDeleteDeadPHINode(&*Counter);
    DropCounter.reportApplied();
    return true;
  }
  return false;
}

bool RISCWDropCounters::runOnLoop(Loop *L, LPPassManager &) {
  if (skipLoop(L) || !DropCounter.IsEnabled || !L->getLoopPreheader() ||
      !L->getLoopLatch())
    return false;
  SE = &getAnalysis<ScalarEvolutionWrapperPass>().getSE();
  DT = &getAnalysis<DominatorTreeWrapperPass>().getDomTree();

  SmallVector<BasicBlock *> Exiting;
  L->getExitingBlocks(Exiting);
  return any_of(Exiting, [&](BasicBlock *BB) {
    auto *Exit = dyn_cast<BranchInst>(BB->getTerminator());
    return Exit && DT->dominates(BB, L->getLoopLatch()) &&
           dropCounter(*L, *Exit);
  });
}

INITIALIZE_PASS_BEGIN(RISCWDropCounters, DEBUG_TYPE, "RISCW Drop Counters",
                      false, false)
INITIALIZE_PASS_DEPENDENCY(TargetTransformInfoWrapperPass)
INITIALIZE_PASS_DEPENDENCY(DominatorTreeWrapperPass)
INITIALIZE_PASS_DEPENDENCY(ScalarEvolutionWrapperPass)
INITIALIZE_PASS_END(RISCWDropCounters, DEBUG_TYPE, "RISCW Drop Counters", false,
                    false)

Pass *llvm::createRISCWDropCounters() { return new RISCWDropCounters; }
