//===-- RISCWCombineBeforeLegalizer.cpp - Combines on any type ------------===//
//
// These rules of RISCWOptimizeCombine.td use what the legalizer would hide:
// that two words are one value, or that four bytes are one access.
//
// There is no twin: LLVM's DAG combiner and type legalizer do the same.
//
//===----------------------------------------------------------------------===//

#include "Optimize/RISCWOptimizeRules.h"
#include "RareIR/RISCWWords.h"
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

/// An unaligned access is cut into bytes anyway, and they may as well be taken
/// in the opposite order. This is how C reads and writes a network's numbers.
///
///   G_BSWAP (G_LOAD %p (s16, align 1))   ->   %p[0] << 8 | %p[1]
bool RISCWOptimizeRules::matchSwapInMemory(MachineInstr &MI,
                                           BuildFnTy &Build) const {
  auto *Store = dyn_cast<GStore>(&MI);
  Register Between = MI.getOperand(Store ? 0 : 1).getReg();
  MachineInstr *Def = MRI.getVRegDef(Between), *Swap = Store ? Def : &MI;
  GLoadStore *Access = Store;
  if (!Store)
    Access = dyn_cast<GLoad>(Def);
  LLT Ty = MRI.getType(Between);
  if (!Access || Swap->getOpcode() != G_BSWAP || (Ty != S16 && Ty != S32) ||
      !MRI.hasOneNonDBGUse(Between) || !Access->isSimple() ||
      Access->getAlign() != 1 || Access->getMMO().getMemoryType() != Ty)
    return false;

  Build = [=](MachineIRBuilder &B) {
    B.setInstrAndDebugLoc(*Access);
    Register Sum = B.buildConstant(Ty, 0).getReg(0);
    for (unsigned Bytes = Ty.getSizeInBytes(), I = 0; I < Bytes; ++I) {
      Register At = addOffset(B, Access->getPointerReg(), I);
      auto &Byte = *B.getMF().getMachineMemOperand(&Access->getMMO(), I, S8);
      auto By = B.buildConstant(Ty, 8 * (Bytes - 1 - I));
      if (Store) {
        B.buildStore(B.buildLShr(Ty, Swap->getOperand(1), By), At, Byte);
        continue;
      }
      auto Loaded = B.buildLoadInstr(G_ZEXTLOAD, Ty, At, Byte);
      Sum = B.buildOr(Ty, Sum, B.buildShl(Ty, Loaded, By)).getReg(0);
    }
    if (!Store)
      B.buildCopy(Swap->getOperand(0), Sum);
  };
  return true;
}

/// A global may be better aligned than an access to it says. The access then
/// need not be split, and bytes can be joined into words.
///
///   G_LOAD @g (s32, align 1)   ->   G_LOAD @g (s32, align 4)
bool RISCWOptimizeRules::matchKnownAlignment(MachineInstr &MI,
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
  // No access needs more than a word's alignment.
  const GlobalValue *GV = Global->getOperand(1).getGlobal();
  Align Known = std::min(
      Align(4),
      commonAlignment(GV->getPointerAlignment(getDataLayout()), Offset));
  if (Known <= Access->getAlign() || Access->getMMO().getOffset() != 0)
    return false;
  Build = [=](MachineIRBuilder &B) {
    const MachineMemOperand &Old = Access->getMMO();
    B.buildInstr(Access->getOpcode())
        .add(Access->getOperand(0))
        .add(Access->getOperand(1))
        .addMemOperand(B.getMF().getMachineMemOperand(
            Old.getPointerInfo(), Old.getFlags(), Old.getMemoryType(), Known,
            Old.getAAInfo(), Old.getRanges(), Old.getSyncScopeID(),
            Old.getSuccessOrdering(), Old.getFailureOrdering()));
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
