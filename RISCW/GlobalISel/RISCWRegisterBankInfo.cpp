//===-- RISCWRegisterBankInfo.cpp - Which bank holds a value --------------===//
//
// RegBankSelect asks where each operand of an instruction should be, and
// inserts a copy where a value is somewhere else. With one bank, the answer is
// short.
//
// There is no twin: in a DAG, a value's type decides its register class.
//
//===----------------------------------------------------------------------===//

#include "GlobalISel/RISCWRegisterBankInfo.h"
#include "GlobalISel/RISCWGlobalISel.h"
#include "MC/RISCWMCTargetDesc.h"
#include "llvm/CodeGen/MachineInstr.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"

#define GET_TARGET_REGBANK_IMPL
#include "RISCWGenRegisterBank.inc"

using namespace llvm;

const RegisterBankInfo::InstructionMapping &
RISCWRegisterBankInfo::getInstrMapping(const MachineInstr &MI) const {
  // All 32 bits of the value, in one piece, in the integer bank.
  static const PartialMapping Whole(0, 32, RISCW::GPRBank);
  static const ValueMapping InGPR(&Whole, 1);

  // A copy or a phi is mapped by its result alone.
  unsigned Count = MI.isCopy() || MI.isPHI() ? 1 : MI.getNumOperands();
  SmallVector<const ValueMapping *, 4> Operands;
  for (const MachineOperand &MO :
       make_range(MI.operands_begin(), MI.operands_begin() + Count))
    Operands.push_back(MO.isReg() && MO.getReg() ? &InGPR : nullptr);
  return getInstructionMapping(DefaultMappingID, /*Cost=*/1,
                               getOperandsMapping(Operands), Count);
}

std::unique_ptr<RegisterBankInfo> llvm::createRISCWRegisterBankInfo() {
  return std::make_unique<RISCWRegisterBankInfo>();
}
