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

///   G_MUL %x, 9   ->   G_ADD (G_SHL %x, 3), %x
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
  Register X = ZeroIfFalse ? Select.getTrueReg() : Select.getFalseReg();
  Build = [=](MachineIRBuilder &B) {
    auto Mask = ZeroIfFalse ? B.buildNeg(S32, C)
                            : B.buildAdd(S32, C, B.buildConstant(S32, -1));
    // The select kept a poisonous %x out of its result, and so must we.
    B.buildAnd(Result, Mask, B.buildFreeze(S32, X));
  };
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
