//===-- RISCWPeephole.h - Small rewrites of selected code -----------------===//
//
// Whether a constant is worth avoiding depends on whether it was hoisted out of
// a loop or shared, which neither selector can know. These rewrites wait until
// LLVM has done both, and so they are written once. The code is still in SSA
// form.
//
//===----------------------------------------------------------------------===//

#ifndef RISCW_SHARED_RISCWPEEPHOLE_H
#define RISCW_SHARED_RISCWPEEPHOLE_H

#include "Machine/RISCWInstrInfo.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/MachineRegisterInfo.h"

namespace llvm {

class MachineDominatorTree;
class MachineLoopInfo;

/// Each rewrite looks at one instruction, and returns true if it changed the
/// code. It leaves what it made dead for the pass to erase.
class RISCWPeephole {
public:
  RISCWPeephole(MachineFunction &MF, const MachineLoopInfo &Loops,
                const MachineDominatorTree &Tree);

  // RISCWFoldAddresses.cpp.
  bool shareFarOffset(MachineInstr &MI);
  bool foldOffsetIntoSymbol(MachineInstr &MI);
  bool foldSymbolIntoAccesses(MachineInstr &MI);
  bool foldOffsetIntoAccesses(MachineInstr &MI);
  bool foldOffsetPastIndex(MachineInstr &MI);
  bool addInTwoSteps(MachineInstr &MI);

  // RISCWFoldBitFields.cpp.
  bool moveBitField(MachineInstr &MI);
  bool readSignEarly(MachineInstr &MI);
  bool testBitsByShift(MachineInstr &MI);

  // RISCWFoldBranches.cpp.
  bool compareWithNeighbour(MachineInstr &MI);

  // RISCWFoldConstants.cpp.
  bool addSmallConstant(MachineInstr &MI);
  bool reuseConstant(MachineInstr &MI);

  // RISCWFoldCopies.cpp.
  bool stepLast(MachineInstr &MI);
  bool stepFirst(MachineInstr &MI);
  bool carryFromAddend(MachineInstr &MI);
  bool addForArgument(MachineInstr &MI);

private:
  /// An operand that is a constant in a register.
  struct Constant {
    uint32_t Value;
    Register Other; ///< The instruction's other operand.
    unsigned Cost;  ///< The instructions that would go if it were not needed.
  };
  std::optional<Constant> findConstant(const MachineInstr &MI) const;
  MachineInstr *getDef(const MachineOperand &MO) const;
  bool isZero(const MachineOperand &MO) const;

  /// The offsets of the loads and stores that use \p Reg as their base. Empty
  /// if it has any other use.
  SmallVector<MachineOperand *> findAccessOffsets(Register Reg) const;

  /// Adds to those offsets, if it can add to all of them.
  bool addToAccesses(Register Base, int32_t Addend);

  struct BitField;
  BitField findBitField(Register Reg, const MachineInstr &User) const;

  bool readNewValue(MachineInstr &Step, Register Old);

  /// Builds `Opcode Source, Imm` before \p At, and returns its result.
  Register build(MachineInstr &At, unsigned Opcode, Register Source,
                 int32_t Imm);
  /// Erases \p MI, and makes its users use \p Reg.
  void replace(MachineInstr &MI, Register Reg);

  MachineRegisterInfo &MRI;
  const TargetInstrInfo &TII;
  const MachineLoopInfo &Loops;
  const MachineDominatorTree &Tree;
};

} // namespace llvm

#endif
