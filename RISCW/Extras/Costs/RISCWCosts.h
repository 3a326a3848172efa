//===-- RISCWCosts.h - What is cheap on this machine ----------------------===//
//
// LLVM's defaults are right for any machine, and good for none. These answers
// shape the code: which loop counters are kept, which additions move next to a
// load, whether a division becomes a multiplication.
//
// They attach through the subclasses here, and through
// RISCWTargetTransformInfo.h, which the optimizer asks.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_COSTS_RISCWCOSTS_H
#define RISCW_COSTS_RISCWCOSTS_H

#include "MC/RISCWMatInt.h"
#include "SelectionDAG/RISCWISelLowering.h"
#include "llvm/IR/IntrinsicInst.h"

namespace llvm {

template <typename Base> class CostLowering : public Base {
public:
  using Base::Base;

  bool isLegalAddImmediate(int64_t Imm) const override {
    return isInt<12>(Imm);
  }

  bool isLegalICmpImmediate(int64_t Imm) const override {
    return isInt<12>(Imm);
  }

  /// A load or store adds twelve bits to one register, and that is all.
  bool isLegalAddressingMode(const DataLayout &,
                             const TargetLowering::AddrMode &AM, Type *,
                             unsigned, Instruction *) const override {
    bool OneRegister = AM.Scale == 0 || (AM.Scale == 1 && !AM.HasBaseReg);
    return OneRegister && !AM.BaseGV && !AM.ScalableOffset &&
           isInt<12>(AM.BaseOffs);
  }

  bool shouldConsiderGEPOffsetSplit() const override { return true; }
  bool convertSelectOfConstantsToMath(EVT) const override { return true; }

  using Base::isTruncateFree;
  using Base::isZExtFree;

  /// The low half of a pair of registers is a register.
  bool isTruncateFree(Type *From, Type *To) const override {
    return From->isIntegerTy(64) && To->isIntegerTy(32);
  }

  bool isTruncateFree(EVT From, EVT To) const override {
    return From == MVT::i64 && To == MVT::i32;
  }

  /// Dividing by a constant is slower than multiplying by its inverse, but
  /// shorter. Without M, either is a call. Scalable vectors always divide.
  /// For two bits, LLVM's search for the inverse never ends.
  bool isIntDivCheap(EVT VT, AttributeList Attrs) const override {
    bool IsLong = VT.getScalarSizeInBits() > 32;
    return !this->Subtarget.hasM() || VT.isScalableVector() ||
           VT.getScalarSizeInBits() < 3 ||
           Attrs.hasFnAttr(Attribute::MinSize) ||
           (IsLong && Attrs.hasFnAttr(Attribute::OptimizeForSize));
  }

  /// LBU and LHU extend as they load.
  bool isZExtFree(SDValue Value, EVT To) const override {
    auto *Load = dyn_cast<LoadSDNode>(Value);
    return Load && Load->getExtensionType() != ISD::SEXTLOAD &&
           (Load->getMemoryVT() == MVT::i8 || Load->getMemoryVT() == MVT::i16);
  }

  /// A copy of a short string stores a piece as a constant, if that takes no
  /// more instructions than its load.
  bool shouldConvertConstantLoadToIntImm(const APInt &Imm,
                                         Type *) const override {
    return Imm.getBitWidth() <= 32 &&
           RISCWMatInt::plan(Imm.getSExtValue()).size() == 1;
  }

  /// An array that memcpy or memset works on is aligned, if it is ours to
  /// place, so that they can move words.
  bool shouldAlignPointerArgs(CallInst *Call, unsigned &MinSize,
                              Align &Wanted) const override {
    MinSize = 4;
    Wanted = Align(4);
    return isa<MemIntrinsic>(Call);
  }

  /// A short memcpy moves the largest pieces that both sides are aligned for.
  LLT getOptimalMemOpLLT(const MemOp &Op,
                         const AttributeList &) const override {
    for (unsigned Bytes : {4, 2})
      if (Op.isAligned(Align(Bytes)))
        return LLT::scalar(8 * Bytes);
    return LLT::scalar(8);
  }
};

/// What the register allocator may remove, or do again in place of a spill.
template <typename Base> class CostInstrInfo : public Base {
public:
  using Base::Base;

  bool isAsCheapAsAMove(const MachineInstr &MI) const override {
    if (MI.getOpcode() == RISCW::PseudoLI)
      return RISCWMatInt::plan(MI.getOperand(1).getImm()).size() == 1;
    // LLVM leaves cheap work in a loop. A sum is better made before it.
    if (MI.getOpcode() == RISCW::ADDI)
      return !MI.getOperand(1).isReg() || isCopyInstrImpl(MI);
    return MI.isAsCheapAsAMove();
  }
  Register isLoadFromStackSlot(const MachineInstr &MI,
                               int &Slot) const override {
    return MI.mayLoad() && isWordInSlot(MI, Slot)
               ? MI.getOperand(0).getReg()
               : Base::isLoadFromStackSlot(MI, Slot);
  }
  Register isStoreToStackSlot(const MachineInstr &MI,
                              int &Slot) const override {
    return MI.mayStore() && isWordInSlot(MI, Slot)
               ? MI.getOperand(0).getReg()
               : Base::isStoreToStackSlot(MI, Slot);
  }

protected:
  std::optional<DestSourcePair>
  isCopyInstrImpl(const MachineInstr &MI) const override {
    if (MI.getOpcode() == RISCW::ADDI && MI.getOperand(1).isReg() &&
        MI.getOperand(2).isImm() && MI.getOperand(2).getImm() == 0)
      return DestSourcePair(MI.getOperand(0), MI.getOperand(1));
    return std::nullopt;
  }

private:
  /// Does \p MI move a whole stack slot? If so, this sets \p Slot.
  static bool isWordInSlot(const MachineInstr &MI, int &Slot) {
    if (RISCW::getAccessSize(MI.getDesc()) != 4 || !MI.getOperand(1).isFI() ||
        MI.getOperand(2).getImm() != 0)
      return false;
    Slot = MI.getOperand(1).getIndex();
    return true;
  }
};

template <typename Base> class CostRegisterInfo : public Base {
public:
  using Base::Base;

  /// The first use of a saved register costs a save and a restore. In the
  /// allocator's units, 2^14 is one instruction on every entry.
  unsigned getCSRFirstUseCost() const override { return 1 << 14; }

  /// Under -enable-ipra, a function whose callers are all known leaves the
  /// saving of registers to them. It must still save its own return address.
  const MCPhysReg *getIPRACSRegs(const MachineFunction *) const override {
    static const MCPhysReg Saved[] = {RISCW::RA, 0};
    return Saved;
  }

  /// For the DAG schedulers `list-hybrid` and `list-ilp`. LLVM's default is 0,
  /// which tells them that registers are always short.
  unsigned getRegPressureLimit(const TargetRegisterClass *RC,
                               MachineFunction &MF) const override {
    BitVector Reserved = this->getReservedRegs(MF);
    return count_if(*RC, [&](MCPhysReg Reg) { return !Reserved[Reg]; });
  }
};

} // namespace llvm

#endif
