//===-- RISCWLimits.cpp - What RISCW leaves out ---------------------------===//
//
// Each selector would fail on these in its own way and deep inside. Refusing
// them first gives one error, in the IR's own words.
// tutorials/reference/limits.md has the list.
//
//===----------------------------------------------------------------------===//

#include "Shared/RISCWPrepareIR.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace llvm;

static const char *findObstacle(Type *Ty) {
  if (isa<ScalableVectorType>(Ty))
    return "scalable vectors";
  if (Ty->isBFloatTy() || Ty->isX86_FP80Ty() || Ty->isPPC_FP128Ty())
    return "floating-point types other than half, float, double and fp128";
  if (Ty->isTargetExtTy() || Ty->isX86_AMXTy())
    return "other targets' types";
  for (Type *Part : Ty->subtypes())
    if (const char *Obstacle = findObstacle(Part))
      return Obstacle;
  return nullptr;
}

/// For a function or a call.
static const char *findObstacle(CallingConv::ID CC, AttributeList Attrs) {
  // The optimizer marks functions as fast or cold, and we treat them alike.
  if (!is_contained({CallingConv::C, CallingConv::Fast, CallingConv::Cold}, CC))
    return "calling conventions other than C's";
  if (Attrs.hasFnAttr("interrupt"))
    return "interrupt handlers";
  for (Attribute::AttrKind Kind : {Attribute::InAlloca, Attribute::Preallocated,
                                   Attribute::SwiftError, Attribute::Nest})
    if (Attrs.hasAttrSomewhere(Kind))
      return "inalloca, preallocated, swifterror and nest arguments";
  return nullptr;
}

static const char *findObstacle(const Instruction &I) {
  if (I.isEHPad() || isa<InvokeInst, ResumeInst>(I))
    return "C++ exceptions (compile with -fno-exceptions)";
  if (auto *Call = dyn_cast<CallBase>(&I)) {
    Intrinsic::ID ID = Call->getIntrinsicID();
    if (Intrinsic::isTargetIntrinsic(ID))
      return "other targets' intrinsics";
    if (ID == Intrinsic::vscale)
      return "scalable vectors";
    if (ID && Intrinsic::getBaseName(ID).starts_with("llvm.eh.") &&
        ID != Intrinsic::eh_unwind_init)
      return "the intrinsics for exceptions and __builtin_setjmp";
    if (is_contained({Intrinsic::set_rounding, Intrinsic::get_fpenv,
                      Intrinsic::set_fpenv, Intrinsic::reset_fpenv,
                      Intrinsic::get_fpmode, Intrinsic::set_fpmode,
                      Intrinsic::reset_fpmode},
                     ID))
      return "the floating-point environment";
    if (auto *Obstacle =
            findObstacle(Call->getCallingConv(), Call->getAttributes()))
      return Obstacle;
  }

  if (auto *Alloca = dyn_cast<AllocaInst>(&I))
    if (Alloca->getAllocatedType()->isScalableTy())
      return "scalable vectors";
  if (auto *GEP = dyn_cast<GetElementPtrInst>(&I))
    if (GEP->getSourceElementType()->isScalableTy())
      return "scalable vectors";
  for (const Value *Operand : I.operands())
    if (const char *Obstacle = findObstacle(Operand->getType()))
      return Obstacle;
  return findObstacle(I.getType());
}

void RISCW::refuseUnsupported(const Function &F) {
  auto RefuseIf = [&](const char *Obstacle, const Instruction *I = nullptr) {
    if (!Obstacle)
      return;
    std::string Where;
    raw_string_ostream OS(Where);
    if (I)
      OS << '\n' << *I;
    reportFatalUsageError(Twine("RISCW does not support ") + Obstacle +
                          ", in function '" + F.getName() + "'" + Where);
  };

  RefuseIf(findObstacle(F.getCallingConv(), F.getAttributes()));
  RefuseIf(findObstacle(F.getFunctionType()));
  RefuseIf(F.hasGC() ? "garbage collection" : nullptr);
  for (const Instruction &I : instructions(F))
    RefuseIf(findObstacle(I), &I);
}
