//===-- RISCWFoldAddresses.cpp - Shorter ways to a global -----------------===//
//
// Both selectors load a symbol's whole address, since neither knows yet who
// else will share it. This pass runs when sharing and hoisting are done, and
// folds what it can into the address or into its users:
//
//   %a = PseudoADDR @g            %a = LUI %hi(@g + 12)
//   %b = ADDI %a, 8         ->    %v = LW %a, %lo(@g + 12)
//   %v = LW %b, 4
//
//===----------------------------------------------------------------------===//

#include "Machine/RISCWPasses.h"
#include "Machine/RISCWSubtarget.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"
#include "llvm/IR/GlobalValue.h"

using namespace llvm;

namespace {

class RISCWFoldAddresses : public MachineFunctionPass {
public:
  static inline char ID = 0;
  RISCWFoldAddresses() : MachineFunctionPass(ID) {}

  bool runOnMachineFunction(MachineFunction &MF) override;
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesCFG();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

private:
  bool absorbAddition(MachineInstr &Address);
  bool foldIntoAccesses(MachineInstr &Address);

  MachineRegisterInfo *MRI = nullptr;
  const TargetInstrInfo *TII = nullptr;
};

} // namespace

/// If the only use of an address adds a constant, the linker can add it.
bool RISCWFoldAddresses::absorbAddition(MachineInstr &Address) {
  Register Reg = Address.getOperand(0).getReg();
  MachineOperand &Symbol = Address.getOperand(1);
  if (!Symbol.isGlobal() || !MRI->hasOneNonDBGUse(Reg))
    return false;

  MachineInstr &Add = *MRI->use_instr_nodbg_begin(Reg);
  MachineInstr *Constant = nullptr;
  if (Add.getOpcode() == RISCW::ADD) {
    Register Other =
        Add.getOperand(Add.getOperand(1).getReg() == Reg ? 2 : 1).getReg();
    Constant = Other.isVirtual() ? MRI->getVRegDef(Other) : nullptr;
    if (!Constant || Constant->getOpcode() != RISCW::PseudoLI)
      return false;
  } else if (Add.getOpcode() != RISCW::ADDI) {
    return false;
  }

  int64_t Addend =
      (Constant ? Constant->getOperand(1) : Add.getOperand(2)).getImm();
  Symbol.setOffset(int32_t(Symbol.getOffset() + Addend));
  MRI->markUsesInDebugValueAsUndef(Reg);
  Address.getOperand(0).setReg(Add.getOperand(0).getReg());
  Add.eraseFromParent();
  return true;
}

/// If only loads and stores use an address, they can add its low part. Their
/// offsets must agree on the high part: be equal, or lie in one aligned block.
bool RISCWFoldAddresses::foldIntoAccesses(MachineInstr &Address) {
  Register Reg = Address.getOperand(0).getReg();
  MachineOperand &Symbol = Address.getOperand(1);
  if (!Symbol.isGlobal() || MRI->use_nodbg_empty(Reg))
    return false;
  Align Block = std::min(Align(2048), Symbol.getGlobal()->getPointerAlignment(
                                          Address.getMF()->getDataLayout()));

  std::optional<int64_t> BlockStart;
  SmallVector<MachineOperand *> Offsets;
  for (MachineOperand &Use : MRI->use_nodbg_operands(Reg)) {
    MachineInstr &Access = *Use.getParent();
    if (!RISCWInstrInfo::getAccessSize(Access) || Use.getOperandNo() != 1)
      return false;
    Offsets.push_back(&Access.getOperand(2));
    int64_t Start =
        (Symbol.getOffset() + Offsets.back()->getImm()) & -Block.value();
    if (BlockStart.value_or(Start) != Start)
      return false;
    BlockStart = Start;
  }

  for (MachineOperand *Offset : Offsets)
    Offset->ChangeToGA(Symbol.getGlobal(),
                       Symbol.getOffset() + Offset->getImm(), RISCW::S_Lo);
  Address.setDesc(TII->get(RISCW::LUI));
  Symbol.setOffset(Offsets.front()->getOffset());
  Symbol.setTargetFlags(RISCW::S_Hi);
  MRI->markUsesInDebugValueAsUndef(Reg);
  return true;
}

bool RISCWFoldAddresses::runOnMachineFunction(MachineFunction &MF) {
  if (skipFunction(MF.getFunction()))
    return false;
  MRI = &MF.getRegInfo();
  TII = MF.getSubtarget().getInstrInfo();

  bool Changed = false;
  for (MachineBasicBlock &MBB : MF) {
    for (MachineInstr &MI : MBB) {
      if (MI.getOpcode() != RISCW::PseudoADDR)
        continue;
      while (absorbAddition(MI))
        Changed = true;
      Changed |= foldIntoAccesses(MI);
    }
  }
  return Changed;
}

INITIALIZE_PASS(RISCWFoldAddresses, "riscw-fold-addresses",
                "RISCW Fold Addresses", false, false)

FunctionPass *llvm::createRISCWFoldAddresses() {
  return new RISCWFoldAddresses;
}
