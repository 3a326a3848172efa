//===-- RISCWCombineRules.cpp - The target's own combines -----------------===//
//
// The C++ behind the rules that RISCWCombine.td defines.
//
// Twin: SelectionDAG/RISCWDAGCombine.cpp.
//
//===----------------------------------------------------------------------===//

#include "GlobalISel/RISCWCombineRules.h"
#include "GlobalISel/RISCWWords.h"
#include "Machine/RISCWSubtarget.h"
#include "Shared/RISCWPlans.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/CodeGen/GlobalISel/GISelValueTracking.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/LegalizerInfo.h"
#include "llvm/CodeGen/GlobalISel/MIPatternMatch.h"

using namespace llvm;
using namespace llvm::RISCW;
using namespace llvm::MIPatternMatch;

/// Narrowing a 64-bit multiply takes four instructions, since it cannot see
/// that the upper halves are only signs. The DAG's type legalizer can.
///
///   G_MUL (G_SEXT %a), (G_SEXT %b)   ->   G_MUL %a, %b and G_SMULH %a, %b
bool RISCWCombineRules::matchWideningMultiply(MachineInstr &MI,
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

/// A global may be better aligned than an access to it says. The access then
/// need not be split, and bytes can be joined into words.
bool RISCWCombineRules::matchKnownAlignment(MachineInstr &MI,
                                            BuildFnTy &Build) const {
  auto *Access = cast<GLoadStore>(&MI);
  Register Base;
  int64_t Offset;
  if (!mi_match(Access->getPointerReg(), MRI,
                m_GPtrAdd(m_Reg(Base), m_ICst(Offset)))) {
    Base = Access->getPointerReg();
    Offset = 0;
  }
  MachineInstr *Global = getOpcodeDef(G_GLOBAL_VALUE, Base, MRI);
  if (!Global)
    return false;
  Align Known = commonAlignment(
      Global->getOperand(1).getGlobal()->getPointerAlignment(getDataLayout()),
      Offset | 4);
  if (Known <= Access->getAlign() || Access->getMMO().getOffset() != 0)
    return false;
  Build = [=](MachineIRBuilder &B) {
    const MachineMemOperand &Old = Access->getMMO();
    B.buildInstr(Access->getOpcode())
        .add(Access->getOperand(0))
        .add(Access->getOperand(1))
        .addMemOperand(B.getMF().getMachineMemOperand(
            Old.getPointerInfo(), Old.getFlags(), Old.getMemoryType(), Known,
            Old.getAAInfo(), Old.getRanges()));
  };
  return true;
}

/// The sign of a 64-bit value is that of its upper half.
bool RISCWCombineRules::matchWideSignTest(MachineInstr &MI,
                                          BuildFnTy &Build) const {
  auto *Compare = cast<GICmp>(&MI);
  if (MRI.getType(Compare->getLHSReg()) != S64)
    return false;
  auto C = getIConstantVRegVal(Compare->getRHSReg(), MRI);
  bool IfNegative;
  if (!C || !isSignBitCheck(Compare->getCond(), *C, IfNegative))
    return false;
  Build = [=](MachineIRBuilder &B) {
    B.buildICmp(IfNegative ? CmpInst::ICMP_SLT : CmpInst::ICMP_SGT,
                Compare->getReg(0),
                B.buildUnmerge(S32, Compare->getLHSReg()).getReg(1),
                B.buildConstant(S32, IfNegative ? 0 : -1));
  };
  return true;
}

///   G_SEXT_INREG %b, 1   ->   G_SUB 0, %b   for a %b that is 0 or 1
bool RISCWCombineRules::matchSignOfBoolean(MachineInstr &MI,
                                           BuildFnTy &Build) const {
  Register Result = MI.getOperand(0).getReg(), Bit = MI.getOperand(1).getReg();
  if (MI.getOperand(2).getImm() != 1 ||
      VT->getKnownBits(Bit).countMaxActiveBits() > 1)
    return false;
  Build = [=](MachineIRBuilder &B) { B.buildNeg(Result, Bit); };
  return true;
}

/// Widening an equality or an unsigned comparison masks both sides. If both are
/// sign-extended already, they compare the same as they are.
bool RISCWCombineRules::matchCompareSignExtended(MachineInstr &MI,
                                                 BuildFnTy &Build) const {
  Register Result = MI.getOperand(0).getReg(), X, Y;
  CmpInst::Predicate Pred;
  int64_t Mask, Same;
  if (!mi_match(MI, MRI,
                m_GICmp(m_Pred(Pred), m_GAnd(m_Reg(X), m_ICst(Mask)),
                        m_GAnd(m_Reg(Y), m_ICst(Same)))) ||
      CmpInst::isSigned(Pred) || Mask != Same || !isMask_32(Mask))
    return false;
  unsigned Spare = countl_zero(uint32_t(Mask));
  if (VT->computeNumSignBits(X) <= Spare || VT->computeNumSignBits(Y) <= Spare)
    return false;
  Build = [=](MachineIRBuilder &B) { B.buildICmp(Pred, Result, X, Y); };
  return true;
}

/// The absolute value of a char is computed in a word, where it needs no mask.
///
///   G_ZEXT (G_ABS %x)   ->   G_ABS (G_SEXT %x)
bool RISCWCombineRules::matchWideningAbs(MachineInstr &MI,
                                         BuildFnTy &Build) const {
  Register Result = MI.getOperand(0).getReg(),
           Narrow = MI.getOperand(1).getReg();
  MachineInstr *Abs = getOpcodeDef(G_ABS, Narrow, MRI);
  if (!Abs || MRI.getType(Result) != S32 || !MRI.hasOneNonDBGUse(Narrow))
    return false;
  Build = [=](MachineIRBuilder &B) {
    B.buildAbs(Result, B.buildSExt(S32, Abs->getOperand(1)));
  };
  return true;
}

///   G_ADD (G_ADD %x, 8), -2   ->   G_ADD %x, 6
bool RISCWCombineRules::matchAddConstants(MachineInstr &MI,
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

///   G_MUL %x, 4097   ->   G_ADD (G_SHL %x, 12), %x
bool RISCWCombineRules::matchMultiplyByShifts(MachineInstr &MI,
                                              BuildFnTy &Build) const {
  Register Result = MI.getOperand(0).getReg(), X;
  int64_t C;
  if (MRI.getType(Result) != S32 ||
      !mi_match(MI, MRI, m_GMul(m_Reg(X), m_ICst(C))))
    return false;
  auto Plan = planMultiply(C, MI.getMF()->getSubtarget<RISCWSubtarget>());
  if (!Plan)
    return false;
  Build = [=](MachineIRBuilder &B) {
    auto Shifted = [&](unsigned Amount) {
      return B.buildShl(S32, X, B.buildConstant(S32, Amount));
    };
    B.buildInstr(Plan->Subtract ? G_SUB : G_ADD, {Result},
                 {Shifted(Plan->Left), Shifted(Plan->Right)});
  };
  return true;
}

/// A condition is 0 or 1, so its negation is a mask, and no branch is needed.
/// A comparison is cheaper in a branch, unless it tests the sign: that mask is
/// one shift.
///
///   G_SELECT %c, %x, 0   ->   G_AND (G_SUB 0, %c), %x
///   G_SELECT %c, 0, %x   ->   G_AND (G_ADD %c, -1), %x
bool RISCWCombineRules::matchSelectZeroByMask(MachineInstr &MI,
                                              BuildFnTy &Build) const {
  auto &Select = cast<GSelect>(MI);
  Register Result = Select.getReg(0), C = Select.getCondReg();
  bool ZeroIfFalse = mi_match(Select.getFalseReg(), MRI, m_ZeroInt());
  if (MRI.getType(Result) != S32 ||
      (!ZeroIfFalse && !mi_match(Select.getTrueReg(), MRI, m_ZeroInt())))
    return false;
  if (auto *Compare = getOpcodeDef<GICmp>(C, MRI))
    if (Compare->getCond() !=
            (ZeroIfFalse ? CmpInst::ICMP_SLT : CmpInst::ICMP_SGT) ||
        getIConstantVRegSExtVal(Compare->getRHSReg(), MRI) !=
            (ZeroIfFalse ? 0 : -1))
      return false;
  Register X = ZeroIfFalse ? Select.getTrueReg() : Select.getFalseReg();
  Build = [=](MachineIRBuilder &B) {
    auto Mask = ZeroIfFalse ? B.buildNeg(S32, C)
                            : B.buildAdd(S32, C, B.buildConstant(S32, -1));
    // The select kept a poisonous %x out of its result, and so must we.
    B.buildAnd(Result, Mask, B.buildFreeze(S32, X));
  };
  return true;
}

/// Narrowing an addition of zero leaves this as its carry.
///
///   G_ICMP ult, %x, %x   ->   0
bool RISCWCombineRules::matchCompareWithItself(MachineInstr &MI,
                                               BuildFnTy &Build) const {
  auto *Compare = cast<GICmp>(&MI);
  if (Compare->getLHSReg() != Compare->getRHSReg())
    return false;
  Build = [=](MachineIRBuilder &B) {
    B.buildConstant(Compare->getReg(0),
                    CmpInst::isTrueWhenEqual(Compare->getCond()));
  };
  return true;
}

/// Narrowing a comparison leaves this where the upper halves are known equal.
///
///   G_ICMP eq, (G_XOR %x, %y), 0   ->   G_ICMP eq, %x, %y
bool RISCWCombineRules::matchCompareDifference(MachineInstr &MI,
                                               BuildFnTy &Build) const {
  Register Result = MI.getOperand(0).getReg(), X, Y;
  CmpInst::Predicate Pred;
  if (!mi_match(MI, MRI,
                m_GICmp(m_Pred(Pred),
                        m_OneNonDBGUse(m_GXor(m_Reg(X), m_Reg(Y))),
                        m_ZeroInt())) ||
      !ICmpInst::isEquality(Pred))
    return false;
  Build = [=](MachineIRBuilder &B) { B.buildICmp(Pred, Result, X, Y); };
  return true;
}

/// A short load that may leave anything in its upper bits becomes LBU or LHU
/// in the end. Saying so now lets other rules drop the masks on its result.
bool RISCWCombineRules::matchLoadZeroExtends(MachineInstr &MI,
                                             BuildFnTy &Build) const {
  auto *Load = cast<GLoad>(&MI);
  if (Load->getMemSizeInBits() == 32)
    return false;
  Build = [=](MachineIRBuilder &B) {
    B.buildLoadInstr(G_ZEXTLOAD, Load->getDstReg(), Load->getPointerReg(),
                     Load->getMMO());
  };
  return true;
}

/// Other users of the load get a mask, which is cheaper and often not needed.
///
///   G_SEXT_INREG (G_ZEXTLOAD %p (s8)), 8   ->   G_SEXTLOAD %p (s8)
bool RISCWCombineRules::matchLoadSignExtends(MachineInstr &MI,
                                             BuildFnTy &Build) const {
  Register Result = MI.getOperand(0).getReg(),
           Loaded = MI.getOperand(1).getReg();
  auto *Load = dyn_cast<GZExtLoad>(MRI.getVRegDef(Loaded));
  if (!Load || Load->getMemSizeInBits() != MI.getOperand(2).getImm())
    return false;
  Build = [=](MachineIRBuilder &B) {
    B.setInstrAndDebugLoc(*Load);
    B.buildLoadInstr(G_SEXTLOAD, Result, Load->getPointerReg(), Load->getMMO());
    B.buildZExtInReg(Loaded, Result, Load->getMemSizeInBits().getValue());
    Load->eraseFromParent();
  };
  return true;
}

/// For a %b that is 0 or 1:
///
///   G_ICMP ne, %b, 0   ->   %b
///   G_ICMP eq, %b, 0   ->   G_XOR %b, 1
bool RISCWCombineRules::matchTestOfBoolean(MachineInstr &MI,
                                           BuildFnTy &Build) const {
  auto &Compare = cast<GICmp>(MI);
  Register Result = Compare.getReg(0), Bit = Compare.getLHSReg();
  if (!ICmpInst::isEquality(Compare.getCond()) || MRI.getType(Bit) != S32 ||
      !mi_match(Compare.getRHSReg(), MRI, m_ZeroInt()) ||
      VT->getKnownBits(Bit).countMaxActiveBits() > 1)
    return false;
  bool Inverts = Compare.getCond() == CmpInst::ICMP_EQ;
  Build = [=](MachineIRBuilder &B) {
    B.buildXor(Result, Bit, B.buildConstant(S32, Inverts));
  };
  return true;
}
