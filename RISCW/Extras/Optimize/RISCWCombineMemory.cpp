//===-- RISCWCombineMemory.cpp - Combines of loads and stores -------------===//
//
// These rules of RISCWOptimizeCombine.td run before the legalizer, which cuts
// an access into pieces if it is wide or not aligned.
//
// There is no twin: LLVM's DAG builder and combiner do the same.
//
//===----------------------------------------------------------------------===//

#include "Optimize/RISCWOptimizeRules.h"
#include "RareIR/RISCWWords.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MIPatternMatch.h"
#include "llvm/CodeGen/TargetLowering.h"

using namespace llvm;
using namespace llvm::RISCW;
using namespace llvm::MIPatternMatch;

/// The address of \p Access, as a pointer and all the constants added to it.
static std::pair<Register, int32_t>
splitAddress(const GLoadStore &Access, const MachineRegisterInfo &MRI) {
  Register Address = Access.getPointerReg(), Base;
  uint32_t Offset = 0;
  for (int64_t Step;
       mi_match(Address, MRI, m_GPtrAdd(m_Reg(Base), m_ICst(Step)));
       Address = Base)
    Offset += Step;
  return {Address, Offset};
}

/// The global that \p Access lies in and the place there, if both are known.
static std::pair<const GlobalValue *, int32_t>
findPlace(const GLoadStore &Access, const MachineRegisterInfo &MRI) {
  auto [Base, Offset] = splitAddress(Access, MRI);
  MachineInstr *Global = getOpcodeDef(G_GLOBAL_VALUE, Base, MRI);
  return {Global ? Global->getOperand(1).getGlobal() : nullptr, Offset};
}

/// A global may be better aligned than an access to it says. The access then
/// need not be split, and bytes can be joined into words.
///
///   G_LOAD @g (s32, align 1)   ->   G_LOAD @g (s32, align 4)
bool RISCWOptimizeRules::matchKnownAlignment(MachineInstr &MI,
                                             BuildFnTy &Build) const {
  auto *Access = cast<GLoadStore>(&MI);
  auto [Global, Offset] = findPlace(*Access, MRI);
  if (!Global)
    return false;
  // No access needs more than a word's alignment.
  Align Known = std::min(
      Align(4),
      commonAlignment(Global->getPointerAlignment(getDataLayout()), Offset));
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

/// The optimizer has folded each such load of the IR, but inline_memory_call
/// makes new ones when it copies a string. A constant can be kept in a register
/// for a whole loop.
///
///   G_LOAD @"hi" (s16)   ->   G_CONSTANT 0x6968
bool RISCWOptimizeRules::matchLoadOfConstant(MachineInstr &MI,
                                             BuildFnTy &Build) const {
  auto &Load = cast<GLoad>(MI);
  Register Result = Load.getDstReg();
  LLT Ty = MRI.getType(Result);
  auto [Global, Offset] = findPlace(Load, MRI);
  if (!Global || !Load.isSimple() || !Ty.isScalar() ||
      Load.getMMO().getMemoryType() != Ty)
    return false;

  // This gives nothing if the global is a variable, or may be replaced.
  auto *Value = dyn_cast_or_null<ConstantInt>(ConstantFoldLoadFromConstPtr(
      const_cast<GlobalValue *>(Global),
      Type::getIntNTy(getContext(), Ty.getSizeInBits()),
      APInt(32, Offset, /*isSigned=*/true), getDataLayout()));
  if (!Value || !getTargetLowering().shouldConvertConstantLoadToIntImm(
                    Value->getValue(), Value->getType()))
    return false;
  Build = [=](MachineIRBuilder &B) { B.buildConstant(Result, *Value); };
  return true;
}

/// The stores of constants of the type \p Ty that lead up to \p Last, by their
/// distance from it in memory. No two overlap, and no other access lies between
/// them, so they may come in any order.
static SmallDenseMap<int64_t, GStore *>
findConstantStores(GStore &Last, LLT Ty, const MachineRegisterInfo &MRI) {
  constexpr unsigned SearchLimit = 16;
  auto [Base, Origin] = splitAddress(Last, MRI);
  SmallDenseMap<int64_t, GStore *> Stores;
  unsigned Seen = 0;
  for (MachineInstr &MI : instructionsWithoutDebug(
           Last.getReverseIterator(), Last.getParent()->instr_rend())) {
    if (++Seen > SearchLimit)
      break;
    if (!MI.mayLoadOrStore() && !MI.isCall() && !MI.hasUnmodeledSideEffects())
      continue;
    auto *Store = dyn_cast<GStore>(&MI);
    if (!Store || !Store->isSimple() || Store->getMMO().getMemoryType() != Ty ||
        Store->getAlign() < Ty.getSizeInBytes() ||
        !getIConstantVRegVal(Store->getValueReg(), MRI))
      break;
    auto [Pointer, Offset] = splitAddress(*Store, MRI);
    if (Pointer != Base ||
        !Stores.insert({int64_t(Offset) - Origin, Store}).second)
      break;
  }
  return Stores;
}

/// An unrolled loop that fills a table makes these.
///
///   p[0] = 1, p[1] = 2, p[2] = 3, p[3] = 4   ->   *(int *)p = 0x04030201
bool RISCWOptimizeRules::matchMergeStores(MachineInstr &MI,
                                          BuildFnTy &Build) const {
  auto &Last = cast<GStore>(MI);
  LLT Ty = Last.getMMO().getMemoryType();
  if (Ty != S8 && Ty != S16)
    return false;
  auto Stores = findConstantStores(Last, Ty, MRI);
  int64_t Size = Ty.getSizeInBytes(), Start = 0;
  auto StartsWord = [](GStore *Store) {
    return Store && Store->getAlign() >= 4;
  };
  while (!StartsWord(Stores.lookup(Start)))
    if ((Start -= Size) == -4)
      return false;

  SmallVector<GStore *, 4> Pieces;
  APInt Word(32, 0);
  for (int64_t At = 0; At < 4; At += Size) {
    Pieces.push_back(Stores.lookup(Start + At));
    if (!Pieces.back())
      return false;
    APInt Value = *getIConstantVRegVal(Pieces.back()->getValueReg(), MRI);
    Word.insertBits(Value.trunc(8 * Size), 8 * At);
  }
  Build = [=, &Last](MachineIRBuilder &B) {
    B.buildStore(B.buildConstant(S32, Word), Pieces[0]->getPointerReg(),
                 Pieces[0]->getMMO().getPointerInfo(), Align(4));
    for (GStore *Piece : Pieces)
      if (Piece != &Last)
        Piece->eraseFromParent();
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
