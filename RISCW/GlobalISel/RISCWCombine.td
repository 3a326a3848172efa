//===-- RISCWCombine.td - The rules of the two combiners ------------------===//
//
// A combiner applies only the rules that its target lists, by name. Most here are
// LLVM's, from its Combine.td. Ours match and apply in RISCWCombineRules.cpp.
//
// Twin: SelectionDAG/RISCWDAGCombine.cpp.
//
//===----------------------------------------------------------------------===//

include "Description/RISCW.td"
include "llvm/Target/GlobalISel/Combine.td"

// A rule whose match, a method of RISCWCombineRules, says what to build in
// place of the instruction.
class Rewrite<Instruction opcode, string method> : GICombineRule<
  (defs root:$root, build_fn_matchinfo:$build),
  (match (wip_match_opcode opcode):$root,
         "return Helper." # method # "(*${root}, ${build});"),
  (apply [{ Helper.applyBuildFn(*${root}, ${build}); }])>;

//===----------------------------------------------------------------------===//
// In both combiners
//===----------------------------------------------------------------------===//

def multiply_by_shifts : Rewrite<G_MUL, "matchMultiplyByShifts">;

defvar Simplifications = [
  copy_prop, constant_fold_binop, commute_int_constant_to_rhs,
  right_identity_zero, right_identity_one_int, binop_left_to_zero,
  binop_right_to_zero, binop_same_val, select_same_val, select_constant_cmp,
  sub_to_add, mul_to_shl, shift_immed_chain, ptr_add_immed_chain,
  overlapping_and, canonicalize_icmp, not_cmp_fold, p2i_to_i2p, i2p_to_p2i,
  multiply_by_shifts];

//===----------------------------------------------------------------------===//
// Before the legalizer: while a 64-bit operation is still one instruction
//===----------------------------------------------------------------------===//

def widening_multiply : Rewrite<G_MUL, "matchWideningMultiply">;

def inline_memory_call : GICombineRule<
  (defs root:$root),
  (combine (wip_match_opcode G_MEMCPY, G_MEMMOVE, G_MEMSET):$root,
           [{ return Helper.tryCombineMemCpyFamily(*${root}); }])>;

def PreLegalizerRules : GICombiner<"PreLegalizerRules", Simplifications # [
  extending_loads, cast_of_cast_combines, constant_fold_cast_op,
  intdiv_combines, intrem_combines, urem_pow2_to_mask, match_selects,
  load_or_combine, widening_multiply, inline_memory_call]> {
  let CombineAllMethodName = "tryRules";
}

//===----------------------------------------------------------------------===//
// After the legalizer: cleaning up what it made
//===----------------------------------------------------------------------===//

def select_zero_by_mask : Rewrite<G_SELECT, "matchSelectZeroByMask">;
def load_zero_extends : Rewrite<G_LOAD, "matchLoadZeroExtends">;

def PostLegalizerRules : GICombiner<"PostLegalizerRules", Simplifications # [
  redundant_and, redundant_or, redundant_sext_inreg, load_and_mask,
  icmp_to_true_false_known_bits,
  select_zero_by_mask, load_zero_extends]> {
  let CombineAllMethodName = "tryRules";
}
