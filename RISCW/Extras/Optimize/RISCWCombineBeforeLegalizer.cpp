//===-- RISCWCombineBeforeLegalizer.cpp - Combines on any type ------------===//
//
// These rules of RISCWOptimizeCombine.td use what the legalizer would hide:
// that two words are one value, or that a value has only a few bits.
//
// There is no twin: LLVM's DAG combiner and type legalizer do the same.
//
//===----------------------------------------------------------------------===//

#include "GlobalISel/RISCWGlobalISel.h"
#include "MC/RISCWMCTargetDesc.h"
#include "Optimize/RISCWOptimizeRules.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/GlobalISel/GISelValueTracking.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/LegalizerInfo.h"
#include "llvm/CodeGen/GlobalISel/MIPatternMatch.h"

using namespace llvm;
using namespace llvm::RISCW;
using namespace llvm::MIPatternMatch;

/// Offsets pile up in nested structs, unrolled loops and split accesses.
/// This rule runs after the legalizer too.
///
///   G_ADD (G_ADD %x, 8), -2   ->   G_ADD %x, 6
bool RISCWOptimizeRules::matchAddConstants(MachineInstr &MI,
                                           BuildFnTy &Build) const {
  auto [Result, Sum, Addend] = MI.getFirst3Regs();
  MachineInstr &Inner = *MRI.getVRegDef(Sum);
  if (Inner.getOpcode() != MI.getOpcode())
    return false;
  auto First = getIConstantVRegVal(Inner.getOperand(2).getReg(), MRI);
  auto Second = getIConstantVRegVal(Addend, MRI);
  if (!First || !Second)
    return false;

  // If the inner sum stays, its input must not live longer for nothing, and a
  // base that was made for short offsets must keep them.
  APInt Total = *First + *Second;
  if (!MRI.hasOneNonDBGUse(Sum) &&
      (Inner.getParent() != MI.getParent() || !Total.isSignedIntN(12)))
    return false;
  Register X = Inner.getOperand(1).getReg();
  Build = [=, Result = Result, Ty = MRI.getType(Addend),
           Opcode = MI.getOpcode()](MachineIRBuilder &B) {
    B.buildInstr(Opcode, {Result}, {X, B.buildConstant(Ty, Total)});
  };
  return true;
}

/// Loop strength reduction leaves these where the loop has `%i + 1` anyway.
///
///   G_ADD (G_ADD %x, %i), 1   ->   G_ADD %x, %next
bool RISCWOptimizeRules::matchReuseStep(MachineInstr &MI,
                                        BuildFnTy &Build) const {
  Register Result = MI.getOperand(0).getReg(), X, Y;
  int64_t Step;
  if (MRI.getType(Result) != S32 ||
      !mi_match(
          MI, MRI,
          m_GAdd(m_OneNonDBGUse(m_GAdd(m_Reg(X), m_Reg(Y))), m_ICst(Step))))
    return false;
  for (auto [Counter, Other] : {std::pair(X, Y), {Y, X}}) {
    auto *Phi = dyn_cast<GPhi>(MRI.getVRegDef(Counter));
    for (unsigned I = 0; Phi && I < Phi->getNumIncomingValues(); ++I) {
      MachineInstr *Next = MRI.getVRegDef(Phi->getIncomingValue(I));
      if (!mi_match(*Next, MRI,
                    m_GAdd(m_SpecificReg(Counter), m_SpecificICst(Step))) ||
          (Next->getParent() != MI.getParent() &&
           Next->getParent() != Phi->getParent()))
        continue;
      Build = [=, &MI, Other = Other](MachineIRBuilder &B) {
        if (Next->getParent() == MI.getParent() && !dominates(*Next, MI)) {
          Next->moveBefore(&MI);
          replaceRegOpWith(MRI, Next->getOperand(2), MI.getOperand(2).getReg());
        }
        dropPoisonFlags(*Next);
        B.buildAdd(Result, Other, Next->getOperand(0));
      };
      return true;
    }
  }
  return false;
}

/// It also likes to compare with zero, but a branch takes any register. The
/// constant is made before the loop, and the addition goes.
///
///   G_ICMP eq (G_ADD %i, -50), 0   ->   G_ICMP eq %i, 50
bool RISCWOptimizeRules::matchCompareWithoutOffset(MachineInstr &MI,
                                                   BuildFnTy &Build) const {
  auto &Compare = cast<GICmp>(MI);
  Register X;
  APInt Offset, Wanted;
  if (!CmpInst::isEquality(Compare.getCond()) ||
      !mi_match(Compare.getRHSReg(), MRI, m_ICst(Wanted)) ||
      !mi_match(Compare.getLHSReg(), MRI,
                m_OneNonDBGUse(m_GAdd(m_Reg(X), m_ICst(Offset)))))
    return false;
  Build = [=, &Compare](MachineIRBuilder &B) {
    B.buildICmp(Compare.getCond(), Compare.getReg(0), X,
                B.buildConstant(MRI.getType(X), Wanted - Offset));
  };
  return true;
}

///   G_SHL (G_VSCALE 1), 2   ->   G_VSCALE 4
bool RISCWOptimizeRules::matchMultipleOfVScale(MachineInstr &MI,
                                               BuildFnTy &Build) const {
  auto [Result, Value, By] = MI.getFirst3Regs();
  auto *VScale = dyn_cast<GVScale>(MRI.getVRegDef(Value));
  std::optional<APInt> C = VScale ? getIConstantVRegVal(By, MRI) : std::nullopt;
  if (!C)
    return false;
  APInt Factor = MI.getOpcode() == G_SHL ? VScale->getSrc().shl(*C)
                                         : VScale->getSrc() * *C;
  if (Factor.isZero()) // G_VSCALE does not allow it.
    return false;
  Build = [Factor, Result = Result](MachineIRBuilder &B) {
    B.buildVScale(Result, Factor);
  };
  return true;
}

/// Narrowing a 64-bit multiply takes four instructions, since it cannot see
/// that the upper halves are only signs. The DAG's type legalizer can.
///
///   G_MUL (G_SEXT %a), (G_SEXT %b)   ->   G_MUL %a, %b and G_SMULH %a, %b
bool RISCWOptimizeRules::matchWideningMultiply(MachineInstr &MI,
                                               BuildFnTy &Build) const {
  Register Result = MI.getOperand(0).getReg();
  Register X = MI.getOperand(1).getReg(), Y = MI.getOperand(2).getReg();
  if (MRI.getType(Result) != S64 || !isLegal({G_SMULH, {S32}}) ||
      VT->computeNumSignBits(X) <= 32 || VT->computeNumSignBits(Y) <= 32)
    return false;
  Build = [=](MachineIRBuilder &B) {
    auto LowX = B.buildTrunc(S32, X), LowY = B.buildTrunc(S32, Y);
    B.buildMergeLikeInstr(
        Result, {B.buildMul(S32, LowX, LowY), B.buildSMulH(S32, LowX, LowY)});
  };
  return true;
}

/// A loop that walks down an array makes these. The negation then mostly turns
/// an addition into a subtraction.
///
///   G_MUL %x, -4   ->   0 - (%x << 2)
bool RISCWOptimizeRules::matchNegatedShift(MachineInstr &MI,
                                           BuildFnTy &Build) const {
  Register Result = MI.getOperand(0).getReg(), X;
  APInt Factor;
  if (MRI.getType(Result) != S32 ||
      !mi_match(MI, MRI, m_GMul(m_Reg(X), m_ICst(Factor))) ||
      !Factor.isNegatedPowerOf2())
    return false;
  Build = [=](MachineIRBuilder &B) {
    B.buildNeg(Result,
               B.buildShl(S32, X, B.buildConstant(S32, Factor.countr_zero())));
  };
  return true;
}

/// LLVM would multiply even to divide by a power of two. A mask rounds down, so
/// a negative number first gets a bias that makes it round toward zero.
///
///   G_SREM %x, 8   ->   %x - ((%x + (%x < 0 ? 7 : 0)) & -8)
bool RISCWOptimizeRules::matchRemainderByMask(MachineInstr &MI,
                                              BuildFnTy &Build) const {
  auto [Result, Dividend, By] = MI.getFirst3Regs();
  std::optional<APInt> Divisor = getIConstantVRegVal(By, MRI);
  if (!Divisor || !Divisor->isPowerOf2() || Divisor->isOne() ||
      MI.getMF()->getFunction().hasMinSize())
    return false;
  Build = [Divisor = *Divisor, Result = Result,
           Dividend = Dividend](MachineIRBuilder &B) {
    unsigned Width = Divisor.getBitWidth(), Bits = Divisor.logBase2();
    LLT Ty = LLT::scalar(Width);
    auto X = B.buildFreeze(Ty, Dividend);
    auto Signs = B.buildAShr(Ty, X, B.buildConstant(Ty, Bits - 1));
    auto Bias = B.buildLShr(Ty, Signs, B.buildConstant(Ty, Width - Bits));
    B.buildSub(
        Result, X,
        B.buildAnd(Ty, B.buildAdd(Ty, X, Bias), B.buildConstant(Ty, -Divisor)));
  };
  return true;
}

/// The sum of two chars or shorts cannot overflow a word, so there is no need
/// to test for that, as LLVM's lowering does.
///
///   G_SADDSAT %a(s16), %b   ->   max(min(%a + %b, 32767), -32768)
bool RISCWOptimizeRules::matchSaturateByClamp(MachineInstr &MI,
                                              BuildFnTy &Build) const {
  LLT Ty = MRI.getType(MI.getOperand(0).getReg());
  if (Ty != S8 && Ty != S16)
    return false;
  Build = [&MI, Bits = Ty.getScalarSizeInBits()](MachineIRBuilder &B) {
    auto [Result, X, Y] = MI.getFirst3Regs();
    bool Signed = is_contained({G_SADDSAT, G_SSUBSAT}, MI.getOpcode()),
         Adds = is_contained({G_SADDSAT, G_UADDSAT}, MI.getOpcode());
    auto Extend = [&](Register Reg) {
      return B.buildInstr(Signed ? G_SEXT : G_ZEXT, {S32}, {Reg});
    };
    auto Sum =
        B.buildInstr(Adds ? G_ADD : G_SUB, {S32}, {Extend(X), Extend(Y)});
    int64_t Most = Signed ? maxIntN(Bits) : int64_t(maxUIntN(Bits)),
            Least = Signed ? minIntN(Bits) : 0;
    if (Signed || Adds)
      Sum = B.buildSMin(S32, Sum, B.buildConstant(S32, Most));
    if (Signed || !Adds)
      Sum = B.buildSMax(S32, Sum, B.buildConstant(S32, Least));
    B.buildTrunc(Result, Sum);
  };
  return true;
}

/// Can the comparison that defines \p Bit do without its freeze? It may be made
/// again for each branch, and an undefined input has no register that keeps its
/// value. A load outside its promised range would fool the known bits. Later
/// rules may bring either up to the comparison, so we look a few steps back.
bool RISCWOptimizeRules::hasSteadyInputs(Register Bit) const {
  constexpr unsigned SearchLimit = 32;
  SmallSetVector<MachineInstr *, 8> Defs;
  Defs.insert(MRI.getVRegDef(Bit));
  for (unsigned I = 0; I < Defs.size() && I < SearchLimit; ++I) {
    MachineInstr *Def = Defs[I];
    auto *Load = dyn_cast<GAnyLoad>(Def);
    if (isa<GImplicitDef>(Def) || (Load && Load->getRanges()))
      return false;
    if (Load || isa<GFreeze>(Def))
      continue;
    for (const MachineOperand &Use : Def->all_uses())
      if (MRI.getType(Use.getReg()).isValid())
        Defs.insert(MRI.getVRegDef(Use.getReg()));
  }
  return true;
}
