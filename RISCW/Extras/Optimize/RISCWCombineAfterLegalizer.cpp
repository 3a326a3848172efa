//===-- RISCWCombineAfterLegalizer.cpp - Combines on words ----------------===//
//
// The legalizer widens and narrows one instruction at a time. These rules of
// RISCWOptimizeCombine.td clear away the masks and tests that it leaves.
//
// Twin: RISCWOptimizeDAG.cpp, for the select. LLVM's DAG combiner
// has the rest built in.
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

/// A short load that may leave anything in its upper bits becomes LBU or LHU
/// in the end. Saying so now lets other rules drop the masks on its result.
///
///   %v(s32) = G_LOAD %p (s8)   ->   %v(s32) = G_ZEXTLOAD %p (s8)
bool RISCWOptimizeRules::matchLoadZeroExtends(MachineInstr &MI,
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

/// LB and LH extend for nothing, in whichever block the extension was. Other
/// users of the load get a mask, which is cheaper and often not needed.
///
///   G_SEXT_INREG (G_ZEXTLOAD %p (s8)), 8   ->   G_SEXTLOAD %p (s8)
bool RISCWOptimizeRules::matchLoadSignExtends(MachineInstr &MI,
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

/// Is \p Compare x < 0, or, if not \p TrueIfNegative, x > -1?
static bool testsSign(const GICmp &Compare, bool TrueIfNegative,
                      const MachineRegisterInfo &MRI) {
  auto Bound = getIConstantVRegSExtVal(Compare.getRHSReg(), MRI);
  return TrueIfNegative ? Compare.getCond() == CmpInst::ICMP_SLT && Bound == 0
                        : Compare.getCond() == CmpInst::ICMP_SGT && Bound == -1;
}

/// A condition is 0 or 1, so its negation is a mask, and no branch is needed.
/// A comparison is cheaper in a branch, unless it tests the sign: that mask is
/// one shift.
///
///   G_SELECT %c, %x, 0   ->   G_AND (G_SUB 0, %c), %x
///   G_SELECT %c, 0, %x   ->   G_AND (G_ADD %c, -1), %x
bool RISCWOptimizeRules::matchSelectZeroByMask(MachineInstr &MI,
                                               BuildFnTy &Build) const {
  auto &Select = cast<GSelect>(MI);
  Register Result = Select.getReg(0), C = Select.getCondReg();
  bool ZeroIfFalse = mi_match(Select.getFalseReg(), MRI, m_ZeroInt());
  if (MRI.getType(Result) != S32 ||
      (!ZeroIfFalse && !mi_match(Select.getTrueReg(), MRI, m_ZeroInt())))
    return false;
  if (auto *Compare = getOpcodeDef<GICmp>(C, MRI);
      Compare && !testsSign(*Compare, /*TrueIfNegative=*/ZeroIfFalse, MRI))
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

/// One negation in place of two shifts, for a %b that is 0 or 1.
///
///   G_SEXT_INREG %b, 1   ->   G_SUB 0, %b
bool RISCWOptimizeRules::matchSignOfBoolean(MachineInstr &MI,
                                            BuildFnTy &Build) const {
  Register Result = MI.getOperand(0).getReg(), Bit = MI.getOperand(1).getReg();
  if (MI.getOperand(2).getImm() != 1 ||
      VT->getKnownBits(Bit).countMaxActiveBits() > 1)
    return false;
  Build = [=](MachineIRBuilder &B) { B.buildNeg(Result, Bit); };
  return true;
}

/// Widening an equality or an unsigned comparison masks both sides. If both are
/// sign-extended already, they compare the same as they are. A constant can be
/// extended here.
///
///   G_ICMP eq, (G_AND %x, 255), (G_AND %y, 255)   ->   G_ICMP eq, %x, %y
///   G_ICMP eq, (G_AND %x, 255), 254               ->   G_ICMP eq, %x, -2
bool RISCWOptimizeRules::matchCompareSignExtended(MachineInstr &MI,
                                                  BuildFnTy &Build) const {
  Register Result = MI.getOperand(0).getReg(), X, Y, Right;
  CmpInst::Predicate Pred;
  int64_t Mask, C;
  if (!mi_match(MI, MRI,
                m_GICmp(m_Pred(Pred), m_GAnd(m_Reg(X), m_ICst(Mask)),
                        m_Reg(Right))) ||
      CmpInst::isSigned(Pred) || !isMask_32(Mask))
    return false;
  unsigned Bits = countr_one(uint32_t(Mask));
  auto IsExtended = [&](Register Reg) {
    return VT->computeNumSignBits(Reg) > 32 - Bits;
  };
  if (mi_match(Right, MRI, m_ICst(C)) && isUIntN(Bits, C))
    Build = [=](MachineIRBuilder &B) {
      B.buildICmp(Pred, Result, X, B.buildConstant(S32, SignExtend64(C, Bits)));
    };
  else if (mi_match(Right, MRI, m_GAnd(m_Reg(Y), m_SpecificICst(Mask))) &&
           IsExtended(Y))
    Build = [=](MachineIRBuilder &B) { B.buildICmp(Pred, Result, X, Y); };
  else
    return false;
  return IsExtended(X);
}

/// Narrowing an addition of zero leaves this as its carry.
///
///   G_ICMP ult, %x, %x   ->   0
bool RISCWOptimizeRules::matchCompareWithItself(MachineInstr &MI,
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
