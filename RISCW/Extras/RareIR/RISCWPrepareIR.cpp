//===-- RISCWPrepareIR.cpp - What is done before either selector ----------===//
//
// The pass itself, and its rewrites that are not about intrinsics: atomics,
// division beyond 64 bits, comparisons that compare nothing, convergence, and
// debug records that would change the code.
//
//===----------------------------------------------------------------------===//

#include "RareIR/RISCWPrepareIR.h"
#include "InlineAsm/RISCWInlineAsm.h"
#include "Machine/RISCWSubtarget.h"
#include "llvm/ADT/Statistic.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/DebugProgramInstruction.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Pass.h"
#include "llvm/Target/TargetMachine.h"
#include "llvm/Transforms/Utils/IntegerDivision.h"
#include "llvm/Transforms/Utils/LowerAtomic.h"

using namespace llvm;
using namespace llvm::PatternMatch;

#define DEBUG_TYPE "riscw-prepare-ir"

STATISTIC(NumExpanded, "IR instructions that were expanded");

/// With one hart, nothing can come between the load and the store of an atomic
/// update. It remains to stop the compiler from moving other accesses across
/// it, which a fence within the thread does, for no instruction.
static bool expandAtomic(Instruction &I) {
  if (!I.isAtomic() || isa<FenceInst>(I))
    return false;
  auto FenceBefore = [](Instruction *Next) {
    return IRBuilder<>(Next).CreateFence(AtomicOrdering::SequentiallyConsistent,
                                         SyncScope::SingleThread);
  };
  FenceBefore(&I);
  FenceBefore(I.getNextNode());

  if (auto *Load = dyn_cast<LoadInst>(&I))
    Load->setAtomic(AtomicOrdering::NotAtomic);
  else if (auto *Store = dyn_cast<StoreInst>(&I))
    Store->setAtomic(AtomicOrdering::NotAtomic);
  else if (auto *Update = dyn_cast<AtomicRMWInst>(&I))
    lowerAtomicRMWInst(Update);
  else
    lowerAtomicCmpXchgInst(cast<AtomicCmpXchgInst>(&I));
  return true;
}

/// LLVM has already turned wide divisions into loops, except by powers of two,
/// which it leaves to combines that GlobalISel lacks. Our own expansions may
/// have added some too.
static bool expandWideDivision(Instruction &I) {
  if (!I.isIntDivRem() || !I.getType()->isIntegerTy() ||
      I.getType()->getIntegerBitWidth() <= 64)
    return false;
  unsigned Opcode = I.getOpcode();
  bool Signed = Opcode == Instruction::SDiv || Opcode == Instruction::SRem;
  bool Divides = Opcode == Instruction::SDiv || Opcode == Instruction::UDiv;

  const APInt *C;
  if (!match(I.getOperand(1), m_APInt(C)) ||
      !(Signed ? C->abs() : *C).isPowerOf2())
    return Divides ? expandDivision(cast<BinaryOperator>(&I))
                   : expandRemainder(cast<BinaryOperator>(&I));

  // A shift rounds down, so a negative number is first raised.
  IRBuilder<> B(&I);
  unsigned Width = C->getBitWidth(), Shift = C->countr_zero();
  APInt LowBits = APInt::getLowBitsSet(Width, Shift);
  Value *X = B.CreateFreeze(I.getOperand(0)), *Raised = X;
  if (Signed)
    Raised = B.CreateAdd(X, B.CreateAnd(B.CreateAShr(X, Width - 1), LowBits));

  Value *Result = !Divides ? B.CreateSub(X, B.CreateAnd(Raised, ~LowBits))
                  : Signed ? B.CreateAShr(Raised, Shift)
                           : B.CreateLShr(Raised, Shift);
  if (Divides && Signed && C->isNegative())
    Result = B.CreateNeg(Result);
  I.replaceAllUsesWith(Result);
  I.eraseFromParent();
  return true;
}

/// The runtime has no call for `fcmp true` or `fcmp false`. GlobalISel folds
/// them, except where it splits a branch on an `and` or an `or` in two.
static bool foldFixedCompare(Instruction &I) {
  auto *Compare = dyn_cast<FCmpInst>(&I);
  if (!Compare || !is_contained({CmpInst::FCMP_FALSE, CmpInst::FCMP_TRUE},
                                Compare->getPredicate()))
    return false;
  I.replaceAllUsesWith(ConstantInt::getBool(
      I.getType(), Compare->getPredicate() == CmpInst::FCMP_TRUE));
  I.eraseFromParent();
  return true;
}

/// Both selectors write out every word of an integer, and for a product every
/// pair of words. Beyond these widths, one instruction takes them minutes.
static void refuseHugeIntegers(const Function &F) {
  auto Check = [&](Type *Whole, bool Multiplies, const Instruction *I) {
    unsigned Most = Multiplies ? 2048 : 4096;
    if (Whole->isPointerTy() || Whole->isIntegerTy(32))
      return;
    for (SmallVector<Type *> Types = {Whole}; !Types.empty();) {
      Type *Ty = Types.pop_back_val();
      append_range(Types, Ty->subtypes());
      if (Ty->isIntegerTy() && Ty->getIntegerBitWidth() > Most)
        RISCW::refuse(F,
                      Twine(Multiplies ? "products" : "integers") +
                          " of more than " + Twine(Most) + " bits",
                      "Keep the number in an array of words, and use a loop.",
                      I);
    }
  };
  Check(F.getFunctionType(), /*Multiplies=*/false, nullptr);
  for (const Instruction &I : instructions(F)) {
    const auto *Call = dyn_cast<IntrinsicInst>(&I);
    Check(I.getType(),
          Call ? Intrinsic::getBaseName(Call->getIntrinsicID()).contains("mul")
               : I.getOpcode() == Instruction::Mul,
          &I);
    for (const Value *Operand : I.operands())
      Check(Operand->getType(), /*Multiplies=*/false, &I);
  }
}

/// This bundle says which threads of a GPU make a call together.
static bool dropConvergence(Instruction &I) {
  auto *Call = dyn_cast<CallBase>(&I);
  if (!Call || !Call->getOperandBundle(LLVMContext::OB_convergencectrl))
    return false;
  CallBase *Plain = CallBase::removeOperandBundle(
      Call, LLVMContext::OB_convergencectrl, I.getIterator());
  I.replaceAllUsesWith(Plain);
  I.eraseFromParent();
  return true;
}

/// GlobalISel makes code for the address of a variable that the optimizer has
/// turned into a global, so -g would change the code. SelectionDAG drops it.
static bool dropConstantDeclares(Instruction &I) {
  bool Changed = false;
  for (DbgVariableRecord &Record :
       make_early_inc_range(filterDbgVars(I.getDbgRecordRange()))) {
    if (Record.isDbgDeclare() &&
        isa_and_present<GlobalValue, ConstantExpr>(Record.getAddress())) {
      Record.eraseFromParent();
      Changed = true;
    }
  }
  return Changed;
}

static bool expandEach(Function &F, bool (*Expand)(Instruction &)) {
  bool Changed = false;
  // An expansion may split blocks, so the list is made first.
  for (Instruction *I : to_vector(make_pointer_range(instructions(F)))) {
    // The instruction may be gone afterwards.
    const char *Opcode = I->getOpcodeName();
    if (!Expand(*I))
      continue;
    LLVM_DEBUG(dbgs() << "Expanded " << Opcode << " in " << F.getName()
                      << '\n');
    ++NumExpanded;
    Changed = true;
  }
  return Changed;
}

void RISCWPrepareIR::getAnalysisUsage(AnalysisUsage &AU) const {
  AU.addRequired<TargetPassConfig>();
}

/// This comes before every pass, even those that LLVM runs ahead of this one.
bool RISCWPrepareIR::doInitialization(Module &M) {
  RISCW::refuseEarlyIntrinsics(M);
  return false;
}

bool RISCWPrepareIR::expandSome(Function &F, const RISCWSubtarget &) {
  return expandEach(F, RISCW::expandRareIntrinsic) ||
         expandEach(F, RISCW::expandWideConversion);
}

bool RISCWPrepareIR::runOnFunction(Function &F) {
  auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
  const auto &STI = TM.getSubtarget<RISCWSubtarget>(F);
  refuseScalable(F, STI);
  // No selector sees a function whose code is said to be elsewhere.
  bool IsCompiled = !F.hasAvailableExternallyLinkage();
  if (IsCompiled)
    RISCW::refuseUnsupported(F);
  refuseHugeIntegers(F);
  bool Changed = expandEach(F, expandAtomic);
  Changed |= expandEach(F, dropConvergence);
  while (expandSome(F, STI))
    Changed = true;
  if (IsCompiled)
    RISCW::refuseUnknownIntrinsics(F);
  for (auto Expand : {expandWideDivision, foldFixedCompare,
                      RISCW::expandPackedLanes, RISCW::expandVariadicArgument})
    Changed |= expandEach(F, Expand);
  for (Instruction &I : instructions(F)) {
    Changed |= RISCW::widenAsmInputs(I, STI);
    Changed |= dropConstantDeclares(I);
  }
  return Changed;
}

INITIALIZE_PASS(RISCWPrepareIR, DEBUG_TYPE, "RISCW Prepare IR", false, false)
