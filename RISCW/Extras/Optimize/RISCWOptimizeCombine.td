//===-- RISCWOptimizeCombine.td - The rules of the two combiners ----------===//
//
// These two lists take the place of the core's short one, and hold its rules
// too. Most here are LLVM's, from its Combine.td. RISCWOptimizeRules.h says
// where the C++ of ours is, each with its before and after.
// RISCWCombineGuards.cpp keeps some of LLVM's from cases that they get wrong.
// Each rule needs a shape for the fuzzer, in test/Fuzz/shapes.py.
//
// Twin: RISCWOptimizeDAG.cpp.
//
//===----------------------------------------------------------------------===//

// A rule whose match, a method of RISCWOptimizeRules, says what to build in
// place of the instruction. Rewrite<[G_MUL], "matchFoo"> has this match:
//
//   (match (wip_match_opcode G_MUL):$root,
//          [{ return Helper.matchFoo(*${root}, ${build}); }])
//
// wip_match_opcode takes any instruction with one of the opcodes.
class Rewrite<list<Instruction> opcodes, string method> : GICombineRule<
  (defs root:$root, build_fn_matchinfo:$build),
  (match !dag(wip_match_opcode, opcodes, ?):$root,
         "return Helper." # method # "(*${root}, ${build});"),
  (apply [{ Helper.applyBuildFn(*${root}, ${build}); }])>;

//===----------------------------------------------------------------------===//
// In both combiners
//===----------------------------------------------------------------------===//

def add_constants : Rewrite<[G_ADD, G_PTR_ADD], "matchAddConstants">;

defvar Simplifications = [
  copy_prop, constant_fold_binop, commute_int_constant_to_rhs,
  right_identity_zero, right_identity_one_int, binop_left_to_zero,
  binop_right_to_zero, binop_same_val, select_same_val, select_constant_cmp,
  sub_to_add, mul_to_shl, shift_immed_chain, add_constants,
  overlapping_and, canonicalize_icmp, not_cmp_fold, p2i_to_i2p, i2p_to_p2i,
  multiply_by_shifts];

//===----------------------------------------------------------------------===//
// Before the legalizer: while a 64-bit operation is still one instruction
//===----------------------------------------------------------------------===//

def reuse_step : Rewrite<[G_ADD], "matchReuseStep">;
def compare_without_offset : Rewrite<[G_ICMP], "matchCompareWithoutOffset">;
def widening_multiply : Rewrite<[G_MUL], "matchWideningMultiply">;
def negated_shift : Rewrite<[G_MUL], "matchNegatedShift">;
def remainder_by_mask : Rewrite<[G_SREM], "matchRemainderByMask">;
def known_alignment : Rewrite<[G_LOAD, G_ZEXTLOAD, G_STORE],
                              "matchKnownAlignment">;
def load_of_constant : Rewrite<[G_LOAD], "matchLoadOfConstant">;
def merge_stores : Rewrite<[G_STORE], "matchMergeStores">;
def saturate_by_clamp : Rewrite<[G_SADDSAT, G_SSUBSAT, G_UADDSAT, G_USUBSAT],
                                "matchSaturateByClamp">;
def swap_in_memory : Rewrite<[G_BSWAP, G_STORE], "matchSwapInMemory">;
def compare_upper_word : Rewrite<[G_ICMP], "matchCompareUpperWord">;
def bit_of_pair : Rewrite<[G_AND, G_ICMP], "matchBitOfPair">;
def multiple_of_vscale : Rewrite<[G_MUL, G_SHL], "matchMultipleOfVScale">;

// A comparison yields 0 or 1, and mostly the same each time that it is made.
// `a && b` makes these.
//
//   G_FREEZE (G_ICMP ...)   ->   G_ICMP ...
def frozen_compare : GICombineRule<
  (defs root:$frozen),
  (match (G_ICMP $bit, $pred, $x, $y), (G_FREEZE $frozen, $bit),
         [{ return MRI.hasOneNonDBGUse(${frozen}.getReg()) &&
                   Helper.hasSteadyInputs(${bit}.getReg()); }]),
  (apply (GIReplaceReg $frozen, $bit))>;

// Adding floats is about twice as fast as multiplying them, in the library too.
//
//   G_FMUL %x, 2.0   ->   G_FADD %x, %x
def double_by_adding : GICombineRule<
  (defs root:$result),
  (match (G_FMUL $result, $x, $factor):$product,
         [{ return Helper.matchConstantFPOp(${factor}, 2.0); }]),
  (apply (G_FADD $result, $x, $x, (MIFlags $product)))>;

// A short copy or fill of a known size becomes loads and stores.
def inline_memory_call : GICombineRule<
  (defs root:$root),
  (combine (wip_match_opcode G_MEMCPY, G_MEMMOVE, G_MEMSET):$root,
           [{ return Helper.tryCombineMemCpyFamily(*${root}); }])>;

def PreLegalizerRules : GICombiner<"PreLegalizerRules", Simplifications # [
  multiple_of_vscale, mul_by_neg_one, remainder_by_mask,
  extending_loads, cast_of_cast_combines, constant_fold_cast_op,
  intdiv_combines, intrem_combines, urem_pow2_to_mask, match_selects,
  double_icmp_zero_and_combine, double_icmp_zero_or_combine,
  load_or_combine, redundant_neg_operands, widening_multiply,
  known_alignment, frozen_compare, inline_memory_call, compare_upper_word,
  bit_of_pair, saturate_by_clamp, swap_in_memory, load_of_constant,
  negated_shift, double_by_adding, reuse_step, compare_without_offset,
  merge_stores]> {
  let CombineAllMethodName = "tryRules";
}

//===----------------------------------------------------------------------===//
// After the legalizer: cleaning up what it made
//===----------------------------------------------------------------------===//

// No rule here may trust nuw, nsw, exact or disjoint. The legalizer leaves them
// on an operation that it widens, and a pattern copies them from its root.

def load_zero_extends : Rewrite<[G_LOAD], "matchLoadZeroExtends">;
def load_sign_extends : Rewrite<[G_SEXT_INREG], "matchLoadSignExtends">;
def select_zero_by_mask : Rewrite<[G_SELECT], "matchSelectZeroByMask">;
def sign_of_boolean : Rewrite<[G_SEXT_INREG], "matchSignOfBoolean">;
def compare_sign_extended : Rewrite<[G_ICMP], "matchCompareSignExtended">;
def compare_with_itself : Rewrite<[G_ICMP], "matchCompareWithItself">;
def shifted_out : Rewrite<[G_LSHR], "matchShiftedOut">;
def signed_field : Rewrite<[G_SEXT_INREG], "matchSignedField">;
def stored_constant : Rewrite<[G_STORE], "matchStoredConstant">;
def merge_by_mask : Rewrite<[G_OR], "matchMergeByMask">;
def rotate_in_one_step : Rewrite<[G_OR], "matchRotateInOneStep">;

// This one changes an operand, and keeps the instruction.
def unread_piece : GICombineRule<
  (defs root:$root, build_fn_matchinfo:$build),
  (match (wip_match_opcode G_STORE, G_AND, G_LSHR):$root,
         [{ return Helper.matchUnreadPiece(*${root}, ${build}); }]),
  (apply [{ Helper.applyBuildFnNoErase(*${root}, ${build}); }])>;

// Narrowing a multiply leaves this where a half of one factor is zero.
//
//   G_UMULH %x, 0   ->   0
def high_product_of_zero : GICombineRule<
  (defs root:$result),
  (match (wip_match_opcode G_UMULH):$result,
         [{ return Helper.matchConstantOp(${result}->getOperand(1), 0) ||
                   Helper.matchConstantOp(${result}->getOperand(2), 0); }]),
  (apply [{ Helper.replaceInstWithConstant(*${result}, 0); }])>;

// These two follow phis, and replace a mask or a sign extension by its input.
def extended_at_sources : GICombineRule<
  (defs root:$root),
  (match (wip_match_opcode G_AND, G_SEXT_INREG):$root,
         [{ return Helper.matchExtendedAtSources(*${root}); }]),
  (apply [{ Helper.replaceSingleDefInstWithOperand(*${root}, 1); }])>;

def instruction_list : GIDefMatchData<"SmallVector<MachineInstr *>">;
def upper_bits_unread : GICombineRule<
  (defs root:$root, instruction_list:$affected),
  (match (wip_match_opcode G_AND, G_SEXT_INREG):$root,
         [{ return Helper.matchUpperBitsUnread(*${root}, ${affected}); }]),
  (apply [{ Helper.applyUpperBitsUnread(*${root}, ${affected}); }])>;

def PostLegalizerRules : GICombiner<"PostLegalizerRules", Simplifications # [
  redundant_and, load_and_mask, icmp_to_true_false_known_bits,
  select_zero_by_mask, load_zero_extends, load_sign_extends,
  high_product_of_zero, subtract_difference, APlusZeroMinusB, ZeroMinusAPlusB,
  compare_with_itself, freeze_of_non_undef_non_poison, compare_sign_extended,
  sign_of_boolean, extended_at_sources, upper_bits_unread, sext_inreg_of_load,
  shifted_out, signed_field, stored_constant, merge_by_mask, unread_piece,
  rotate_in_one_step]> {
  let CombineAllMethodName = "tryRules";
}
