//===-- RISCWMoveOffsets.cpp - From an index into the access --------------===//
//
// In `a[i + 1]` and `a[i + 2]`, each index takes an addition, a shift and one
// more addition. If the constants come last, the rest is the same for both, and
// a load or a store adds its constant for nothing.
//
//   %j = add %i, 2                          %p = getelementptr i32, %a, %i
//   %p = getelementptr i32, %a, %j    ->    %q = getelementptr i8, %p, 8
//   load i32, %p                            load i32, %q
//
// The optimizer does this for a sum that has one user. An unrolled loop, or an
// array of arrays, gives it several. Here each of them must lead to an access,
// so that the sum can go.
//
//===----------------------------------------------------------------------===//

#include "Optimize/RISCWOptimizePasses.h"
#include "Reasons/RISCWListener.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Pass.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace llvm;

static const RISCW::NamedRule MoveOffset{"move_offset", "MoveOffsets"};

/// How much the user of \p U grows when \p U grows by one, if that is fixed.
static std::optional<uint32_t> getFactor(const Use &U) {
  using namespace PatternMatch;
  User *Result = U.getUser();
  const APInt *C;
  if (isa<AddOperator>(Result))
    return 1;
  if (match(Result, m_Mul(m_Specific(U), m_APInt(C))))
    return C->getZExtValue();
  if (match(Result, m_Shl(m_Specific(U), m_APInt(C))) && C->ult(32))
    return 1U << C->getZExtValue();

  auto *GEP = dyn_cast<GetElementPtrInst>(Result);
  if (!GEP || GEP->getType()->isVectorTy())
    return std::nullopt;
  if (U.getOperandNo() == 0)
    return 1;
  TypeSize Stride = std::next(gep_type_begin(GEP), U.getOperandNo() - 1)
                        .getSequentialElementStride(GEP->getDataLayout());
  if (Stride.isScalable())
    return std::nullopt;
  return Stride.getFixedValue();
}

namespace {
/// Where a constant goes, from its sum down to the loads and stores.
struct Paths {
  /// Returns false if \p V is used for more than the address of an access.
  bool follow(Instruction &V, uint32_t Offset);

  SmallSetVector<Instruction *, 8> Steps;
  SmallVector<std::pair<Use *, uint32_t>> Accesses;
};
} // namespace

bool Paths::follow(Instruction &V, uint32_t Offset) {
  constexpr unsigned MostSteps = 512;
  if (Steps.size() == MostSteps || !Steps.insert(&V))
    return false;
  for (Use &U : V.uses()) {
    auto *User = cast<Instruction>(U.getUser());
    if (std::optional<uint32_t> Factor = getFactor(U)) {
      if (!follow(*User, Offset * *Factor))
        return false;
      continue;
    }
    // The address is the last operand. A vector's access has no offset.
    if (!isa<LoadInst, StoreInst>(User) || &U != std::prev(User->op_end()) ||
        getLoadStoreType(User)->isVectorTy() || !isInt<12>(int32_t(Offset)))
      return false;
    Accesses.emplace_back(&U, Offset);
  }
  return true;
}

/// Does \p U add an index? Without one, LLVM itself moves a pointer's constant.
static bool isIndexed(const User *U) {
  auto *GEP = dyn_cast<GetElementPtrInst>(U);
  return GEP && !GEP->hasAllConstantIndices();
}

static bool moveOffset(Instruction &Sum) {
  using namespace PatternMatch;
  Value *X;
  const APInt *C;
  bool AddsConstant = match(&Sum, m_AddLike(m_Value(X), m_APInt(C))) ||
                      (match(&Sum, m_PtrAdd(m_Value(X), m_APInt(C))) &&
                       all_of(Sum.users(), isIndexed));
  if (!AddsConstant || Sum.getType()->isVectorTy() || C->getBitWidth() != 32)
    return false;
  Paths Found;
  if (!Found.follow(Sum, C->getZExtValue()))
    return false;

  // Each step now has another value, which may overflow or leave its array.
  for (Instruction *Step : Found.Steps) {
    Step->dropPoisonGeneratingFlags();
    replaceDbgUsesWithUndef(Step);
  }
  for (auto [Address, Offset] : Found.Accesses) {
    IRBuilder<> B(cast<Instruction>(Address->getUser()));
    Address->set(B.CreatePtrAdd(*Address, B.getInt32(Offset)));
  }
  Sum.replaceAllUsesWith(X);
  Sum.eraseFromParent();
  MoveOffset.reportApplied();
  return true;
}

namespace {

struct RISCWMoveOffsets : FunctionPass {
  static inline char ID = 0;
  RISCWMoveOffsets() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
  }
  bool runOnFunction(Function &F) override {
    if (skipFunction(F) || !MoveOffset.IsEnabled)
      return false;
    bool Changed = false;
    for (Instruction &I : make_early_inc_range(instructions(F)))
      Changed |= moveOffset(I);
    return Changed;
  }
};

} // namespace

INITIALIZE_PASS(RISCWMoveOffsets, "riscw-move-offsets", "RISCW Move Offsets",
                false, false)

FunctionPass *llvm::createRISCWMoveOffsets() { return new RISCWMoveOffsets; }
