//===-- RISCWCombineBits.cpp - Combines that skip unneeded bits -----------===//
//
// Often only some bits of a value are read, or some are known to be zero. Each
// of these rules of RISCWOptimizeCombine.td does less work for one such case.
//
// There is no twin: LLVM's DAG combiner has SimplifyDemandedBits, which asks
// this of every node. GlobalISel has nothing like it.
//
//===----------------------------------------------------------------------===//

#include "Optimize/RISCWOptimizeRules.h"
#include "RareIR/RISCWWords.h"
#include "llvm/CodeGen/GlobalISel/GISelValueTracking.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MIPatternMatch.h"

using namespace llvm;
using namespace llvm::RISCW;
using namespace llvm::MIPatternMatch;

/// No lower word is less than 0, or greater than all ones. Against such a
/// bound the upper word decides alone. A test of the sign is the usual case.
///
///   G_ICMP slt, %x(s64), 0   ->   G_ICMP slt, %x.upper, 0
bool RISCWOptimizeRules::matchCompareUpperWord(MachineInstr &MI,
                                               BuildFnTy &Build) const {
  auto &Compare = cast<GICmp>(MI);
  Register Result = Compare.getReg(0), X = Compare.getLHSReg();
  CmpInst::Predicate Pred = Compare.getCond();
  if (MRI.getType(X) != S64 || ICmpInst::isEquality(Pred))
    return false;
  std::optional<APInt> Bound = getIConstantVRegVal(Compare.getRHSReg(), MRI);
  bool IsLeast = ICmpInst::isLT(Pred) || ICmpInst::isGE(Pred);
  if (!Bound || (IsLeast ? Bound->countr_zero() : Bound->countr_one()) < 32)
    return false;
  Build = [=, Upper = Bound->extractBits(32, 32)](MachineIRBuilder &B) {
    Register Word = B.buildUnmerge(S32, X).getReg(1);
    B.buildICmp(Pred, Result, Word, B.buildConstant(S32, Upper));
  };
  return true;
}

/// One bit of a 64-bit set lies in one of its words, so no 64-bit shift is
/// needed. C tests it in either of two ways.
///
///   G_AND (G_LSHR %x, %n), 1                     both read bit %n & 31 of
///   G_ICMP ne, (G_AND (G_SHL 1, %n), %x), 0      %n < 32 ? %x.lower : %x.upper
bool RISCWOptimizeRules::matchBitOfPair(MachineInstr &MI,
                                        BuildFnTy &Build) const {
  Register Result = MI.getOperand(0).getReg(), X, N;
  CmpInst::Predicate Pred = CmpInst::ICMP_NE;
  auto Down = m_OneNonDBGUse(m_GLShr(m_Reg(X), m_Reg(N)));
  auto Up = m_OneNonDBGUse(m_GShl(m_SpecificICst(1), m_Reg(N)));
  auto Masked = m_OneNonDBGUse(m_GAnd(Up, m_Reg(X)));
  bool Matches =
      isa<GICmp>(MI)
          ? mi_match(MI, MRI, m_GICmp(m_Pred(Pred), Masked, m_ZeroInt()))
          : mi_match(Result, MRI,
                     m_GAnd(m_any_of(Down, m_OneNonDBGUse(m_GTrunc(Down))),
                            m_SpecificICst(1)));
  if (!Matches || !ICmpInst::isEquality(Pred) || MRI.getType(X) != S64 ||
      getIConstantVRegValWithLookThrough(N, MRI))
    return false;

  Build = [=](MachineIRBuilder &B) {
    auto Const = [&](int Imm) { return B.buildConstant(S32, Imm); };
    auto Words = B.buildUnmerge(S32, X);
    auto Place = B.buildZExtOrTrunc(S32, N);
    auto IsLow = B.buildICmp(CmpInst::ICMP_ULT, S1, Place, Const(32));
    auto Word = B.buildSelect(S32, IsLow, Words.getReg(0), Words.getReg(1));
    auto Moved = B.buildLShr(S32, Word, B.buildAnd(S32, Place, Const(31)));
    auto Bit = B.buildAnd(S32, Moved, Const(1));
    if (MRI.getType(Result) == S1)
      B.buildICmp(Pred, Result, Bit, Const(0));
    else
      B.buildZExtOrTrunc(Result, Bit);
  };
  return true;
}

/// Narrowing a shift moves bits from one word to the next, also if all of them
/// are zero. That happens when bytes are joined into a 64-bit number.
///
///   G_LSHR (G_ZEXTLOAD %p (s8)), 24   ->   0
bool RISCWOptimizeRules::matchShiftedOut(MachineInstr &MI,
                                         BuildFnTy &Build) const {
  auto [Result, X, By] = MI.getFirst3Regs();
  std::optional<APInt> Amount = getIConstantVRegVal(By, MRI);
  if (!Amount || Amount->ult(VT->getKnownBits(X).countMaxActiveBits()))
    return false;
  Build = [Result = Result](MachineIRBuilder &B) {
    B.buildConstant(Result, 0);
  };
  return true;
}

/// The bits of its first operand that \p MI reads.
static APInt getBitsRead(const MachineInstr &MI,
                         const MachineRegisterInfo &MRI) {
  if (const auto *Store = dyn_cast<GStore>(&MI))
    return APInt::getLowBitsSet(32, Store->getMemSizeInBits().getValue());
  APInt All = APInt::getAllOnes(32);
  std::optional<APInt> C = getIConstantVRegVal(MI.getOperand(2).getReg(), MRI);
  if (!C)
    return All;
  return MI.getOpcode() == G_AND ? *C : All.shl(*C);
}

/// Follows the bits \p Read of \p Whole back through shifts and joins. Returns
/// the earliest register that has the same bits in the same place.
static Register findPiece(Register Whole, APInt Read, GISelValueTracking &VT,
                          const MachineRegisterInfo &MRI) {
  constexpr unsigned MostSteps = 8;
  const APInt Wanted = Read;
  Register Found = Whole, Other;
  for (unsigned Step = 0; Step != MostSteps; ++Step) {
    Register Reg = Whole;
    int64_t By;
    if (mi_match(Reg, MRI, m_GLShr(m_Reg(Whole), m_ICst(By))) &&
        uint64_t(By) <= Read.countl_zero())
      Read <<= By;
    else if (mi_match(Reg, MRI, m_GShl(m_Reg(Whole), m_ICst(By))) &&
             uint64_t(By) <= Read.countr_zero())
      Read.lshrInPlace(By);
    else if (!mi_match(Reg, MRI, m_GOr(m_Reg(Whole), m_Reg(Other))))
      break;
    else if (VT.maskedValueIsZero(Whole, Read))
      Whole = Other;
    else if (!VT.maskedValueIsZero(Other, Read))
      break;
    if (Read == Wanted)
      Found = Whole;
  }
  return Found;
}

/// The legalizer joins the pieces of an unaligned load, and a store or a shift
/// may take them apart again. A piece that is not read need not be joined.
///
///   %x = G_OR %low, (G_SHL %high, 16)
///   G_STORE %x, %p (s16)                 ->   G_STORE %low, %p
///   G_STORE (G_LSHR %x, 16), %q (s16)    ->   G_STORE %high, %q
bool RISCWOptimizeRules::matchUnreadPiece(MachineInstr &MI,
                                          BuildFnTy &Build) const {
  MachineOperand *Input = &MI.getOperand(isa<GStore>(MI) ? 0 : 1);
  if (MRI.getType(Input->getReg()) != S32)
    return false;
  APInt Read = getBitsRead(MI, MRI);
  if (Read.isAllOnes())
    return false;
  Register Piece = findPiece(Input->getReg(), Read, *VT, MRI);
  Build = [=](MachineIRBuilder &) {
    dropPoisonFlags(*Input->getParent());
    replaceRegOpWith(MRI, *Input, Piece);
  };
  return Piece != Input->getReg();
}

/// Extending takes two shifts, and they can fetch the field from any place.
///
///   G_SEXT_INREG (G_LSHR %x, 8), 8   ->   G_ASHR (G_SHL %x, 16), 24
bool RISCWOptimizeRules::matchSignedField(MachineInstr &MI,
                                          BuildFnTy &Build) const {
  Register Result = MI.getOperand(0).getReg(), X;
  int64_t Width = MI.getOperand(2).getImm(), Below;
  if (!mi_match(MI.getOperand(1).getReg(), MRI,
                m_any_of(m_GLShr(m_Reg(X), m_ICst(Below)),
                         m_GAShr(m_Reg(X), m_ICst(Below)))) ||
      Below < 0 || Below + Width > 32)
    return false;
  Build = [=](MachineIRBuilder &B) {
    auto Top = B.buildShl(S32, X, B.buildConstant(S32, 32 - Below - Width));
    B.buildAShr(Result, Top, B.buildConstant(S32, 32 - Width));
  };
  return true;
}

/// The legalizer cuts an unaligned store into bytes. Each gets the rest of the
/// constant too, which takes longer to make.
///
///   G_STORE 0x20202020, %p (s8)   ->   G_STORE 0x20, %p (s8)
bool RISCWOptimizeRules::matchStoredConstant(MachineInstr &MI,
                                             BuildFnTy &Build) const {
  auto *Store = cast<GStore>(&MI);
  unsigned Bits = Store->getMemSizeInBits().getValue();
  std::optional<APInt> C = getIConstantVRegVal(Store->getValueReg(), MRI);
  if (!C || C->isSignedIntN(Bits) || C->isSignedIntN(12))
    return false;
  Build = [=, Short = C->trunc(Bits).getSExtValue()](MachineIRBuilder &B) {
    B.buildStore(B.buildConstant(S32, Short), Store->getPointerReg(),
                 Store->getMMO());
  };
  return true;
}

/// Taking some bits from %x and the others from %y needs no inverted mask.
///
///   G_OR (G_AND %x, %m), (G_AND %y, ~%m)   ->   ((%x ^ %y) & %m) ^ %y
bool RISCWOptimizeRules::matchMergeByMask(MachineInstr &MI,
                                          BuildFnTy &Build) const {
  Register Result = MI.getOperand(0).getReg(), X, Y, Mask;
  auto Rest = m_GAnd(m_OneNonDBGUse(m_Not(m_Reg(Mask))), m_Reg(Y));
  auto Part = m_GAnd(m_DeferredReg(Mask), m_Reg(X));
  if (!mi_match(Result, MRI, m_GOr(m_OneNonDBGUse(Rest), m_OneNonDBGUse(Part))))
    return false;
  Build = [=](MachineIRBuilder &B) {
    // %y is now read twice, and both must see the same bits.
    auto Base = B.buildFreeze(S32, Y);
    B.buildXor(Result, B.buildAnd(S32, B.buildXor(S32, X, Base), Mask), Base);
  };
  return true;
}

/// LLVM lowers a rotation as it does any funnel shift, which must shift in two
/// steps in case the amount is 0. For a rotation, that case needs no care.
///
///   %x << %n | %x >> 1 >> ~%n   ->   %x << %n | %x >> -%n      (all modulo 32)
bool RISCWOptimizeRules::matchRotateInOneStep(MachineInstr &MI,
                                              BuildFnTy &Build) const {
  auto Modulo = [](auto Amount) { return m_GAnd(Amount, m_SpecificICst(31)); };
  for (bool Left : {true, false}) {
    unsigned Forward = Left ? G_SHL : G_LSHR, Back = Left ? G_LSHR : G_SHL;
    Register Moved = MI.getOperand(Left ? 1 : 2).getReg(),
             Crossing = MI.getOperand(Left ? 2 : 1).getReg(), X, N;
    if (!mi_match(Moved, MRI, m_BinOp(Forward, m_Reg(X), Modulo(m_Reg(N)))) ||
        !mi_match(Crossing, MRI,
                  m_OneNonDBGUse(m_BinOp(
                      Back, m_BinOp(Back, m_SpecificReg(X), m_SpecificICst(1)),
                      Modulo(m_Not(m_SpecificReg(N)))))))
      continue;
    Build = [=, Result = MI.getOperand(0).getReg()](MachineIRBuilder &B) {
      auto By = B.buildAnd(S32, B.buildNeg(S32, N), B.buildConstant(S32, 31));
      B.buildOr(Result, Moved, B.buildInstr(Back, {S32}, {X, By}));
    };
    return true;
  }
  return false;
}
