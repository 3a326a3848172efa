//===-- RISCWFoldConstants.cpp - Fewer constants to make ------------------===//
//
// These rewrites of RISCWPeephole.h do without an instruction that only makes a
// constant or an address.
//
//===----------------------------------------------------------------------===//

#include "Optimize/RISCWPeephole.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachineLoopInfo.h"

using namespace llvm;

/// A selector may have seen only a phi here. LLVM then copied the block into
/// each one before it, as it does with the jump of an interpreter's loop.
///
///   ADD %x, (PseudoLI 1)   ->   ADDI %x, 1
bool RISCWPeephole::addSmallConstant(MachineInstr &MI) {
  if (MI.getOpcode() != RISCW::ADD)
    return false;
  std::optional<Constant> C = findConstant(MI);
  if (!C || !isInt<12>(int32_t(C->Value)))
    return false;
  replace(MI, build(MI, RISCW::ADDI, C->Other, int32_t(C->Value)));
  return true;
}

/// LLVM's pass for common subexpressions often leaves a constant or an address
/// to be made again, to spare a register. But the allocator can do that itself,
/// when it knows that registers are short. This leaves the choice to it.
///
///   %a = PseudoADDR @g            %a = PseudoADDR @g
///   ...                     ->    ...
///   %b = PseudoADDR @g            (the users of %b read %a)
bool RISCWPeephole::reuseConstant(MachineInstr &MI) {
  if (!is_contained({RISCW::PseudoADDR, RISCW::PseudoLI, RISCW::LUI},
                    MI.getOpcode()))
    return false;
  // One instruction is not worth a register for a whole loop, or a phi's copy.
  bool IsShort = MI.isMoveImmediate() && TII.isAsCheapAsAMove(MI);
  if (IsShort && any_of(MRI.use_nodbg_instructions(MI.getOperand(0).getReg()),
                        std::mem_fn(&MachineInstr::isPHI)))
    return false;

  // Look back through the blocks that every way here has passed.
  unsigned Left = 200;
  for (auto *Node = Tree.getNode(MI.getParent()); Node;
       Node = Node->getIDom()) {
    MachineBasicBlock *MBB = Node->getBlock();
    if (IsShort && Loops.getLoopFor(MBB) != Loops.getLoopFor(MI.getParent()))
      break;
    auto From = MBB == MI.getParent() ? std::next(MI.getReverseIterator())
                                      : MBB->instr_rbegin();
    for (MachineInstr &Earlier :
         instructionsWithoutDebug(From, MBB->instr_rend())) {
      if (--Left == 0)
        return false;
      if (Earlier.isIdenticalTo(MI, MachineInstr::IgnoreVRegDefs)) {
        replace(MI, Earlier.getOperand(0).getReg());
        return true;
      }
    }
  }
  return false;
}
