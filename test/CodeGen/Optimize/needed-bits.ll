; scripts/update-checks writes the checks in this file.
; REQUIRES: optimize
; RUN: %dag -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,SDAG
; RUN: %global -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,GISEL
;
; The rules with which GlobalISel keeps up with the DAG's combiner. Each function
; is named after its rule, and scripts/prove-patterns proves it.

define zeroext i1 @compare_upper_word(i64 %x) nounwind {
; SDAG-LABEL: compare_upper_word:
; SDAG-NEXT:    srli a0, a1, 31
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end0:
; GISEL-LABEL: compare_upper_word:
; GISEL-NEXT:    slti a0, a1, 0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end0:
  %r = icmp slt i64 %x, 0
  ret i1 %r
}

; Here the lower word matters.
define zeroext i1 @compare_both_words(i64 %x) nounwind {
; CHECK-LABEL: compare_both_words:
; CHECK-NEXT:    beqz a1, .LBB1_2
; CHECK-NEXT:    sgtz a0, a1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .LBB1_2:
; CHECK-NEXT:    snez a0, a0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end1:
  %r = icmp sgt i64 %x, 0
  ret i1 %r
}

define i32 @bit_of_pair(i64 %set, i64 %n) nounwind {
; CHECK-LABEL: bit_of_pair:
; CHECK-NEXT:    li a3, 32
; CHECK-NEXT:    bltu a2, a3, .LBB2_2
; CHECK-NEXT:    mv a0, a1
; CHECK-NEXT:  .LBB2_2:
; CHECK-NEXT:    srl a0, a0, a2
; CHECK-NEXT:    andi a0, a0, 1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end2:
  %down = lshr i64 %set, %n
  %word = trunc i64 %down to i32
  %r = and i32 %word, 1
  ret i32 %r
}

define zeroext i1 @bit_of_pair_by_mask(i64 %set, i64 %n) nounwind {
; CHECK-LABEL: bit_of_pair_by_mask:
; CHECK-NEXT:    li a3, 32
; CHECK-NEXT:    bltu a2, a3, .LBB3_2
; CHECK-NEXT:    mv a0, a1
; CHECK-NEXT:  .LBB3_2:
; CHECK-NEXT:    srl a0, a0, a2
; CHECK-NEXT:    andi a0, a0, 1
; CHECK-NEXT:    seqz a0, a0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end3:
  %mask = shl i64 1, %n
  %bit = and i64 %mask, %set
  %r = icmp eq i64 %bit, 0
  ret i1 %r
}

define i64 @shifted_out(ptr %p) nounwind {
; CHECK-LABEL: shifted_out:
; CHECK-NEXT:    lbu a0, 0(a0)
; CHECK-NEXT:    slli a0, a0, 16
; CHECK-NEXT:    li a1, 0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end4:
  %byte = load i8, ptr %p
  %wide = zext i8 %byte to i64
  %r = shl i64 %wide, 16
  ret i64 %r
}

define void @unread_piece(ptr %to, ptr %from) nounwind {
; SDAG-LABEL: unread_piece:
; SDAG-NEXT:    lhu a2, 2(a1)
; SDAG-NEXT:    lhu a1, 0(a1)
; SDAG-NEXT:    sh a2, 2(a0)
; SDAG-NEXT:    sh a1, 0(a0)
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end5:
; GISEL-LABEL: unread_piece:
; GISEL-NEXT:    lhu a2, 0(a1)
; GISEL-NEXT:    lhu a1, 2(a1)
; GISEL-NEXT:    sh a2, 0(a0)
; GISEL-NEXT:    sh a1, 2(a0)
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end5:
  %pair = load i32, ptr %from, align 2
  store i32 %pair, ptr %to, align 2
  ret void
}

; A byte in the middle of the word is found through a shift and two joins.
define void @unread_pieces(ptr %to, ptr %from) nounwind {
; SDAG-LABEL: unread_pieces:
; SDAG-NEXT:    lbu a2, 1(a1)
; SDAG-NEXT:    lbu a3, 0(a1)
; SDAG-NEXT:    lbu a4, 2(a1)
; SDAG-NEXT:    lbu a1, 3(a1)
; SDAG-NEXT:    sb a4, 2(a0)
; SDAG-NEXT:    sb a1, 3(a0)
; SDAG-NEXT:    sb a3, 0(a0)
; SDAG-NEXT:    sb a2, 1(a0)
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end6:
; GISEL-LABEL: unread_pieces:
; GISEL-NEXT:    lbu a2, 0(a1)
; GISEL-NEXT:    lbu a3, 1(a1)
; GISEL-NEXT:    lbu a4, 2(a1)
; GISEL-NEXT:    lbu a1, 3(a1)
; GISEL-NEXT:    sb a2, 0(a0)
; GISEL-NEXT:    sb a3, 1(a0)
; GISEL-NEXT:    sb a4, 2(a0)
; GISEL-NEXT:    sb a1, 3(a0)
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end6:
  %bytes = load i32, ptr %from, align 1
  store i32 %bytes, ptr %to, align 1
  ret void
}

define i32 @signed_field(i32 %x) nounwind {
; CHECK-LABEL: signed_field:
; CHECK-NEXT:    slli a0, a0, 16
; CHECK-NEXT:    srai a0, a0, 24
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end7:
  %down = lshr i32 %x, 8
  %byte = trunc i32 %down to i8
  %r = sext i8 %byte to i32
  ret i32 %r
}

define void @stored_constant(ptr %p) nounwind {
; SDAG-LABEL: stored_constant:
; SDAG-NEXT:    li a1, 32
; SDAG-NEXT:    sb a1, 3(a0)
; SDAG-NEXT:    sb a1, 2(a0)
; SDAG-NEXT:    sb a1, 1(a0)
; SDAG-NEXT:    sb a1, 0(a0)
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end8:
; GISEL-LABEL: stored_constant:
; GISEL-NEXT:    li a1, 32
; GISEL-NEXT:    sb a1, 0(a0)
; GISEL-NEXT:    sb a1, 1(a0)
; GISEL-NEXT:    sb a1, 2(a0)
; GISEL-NEXT:    sb a1, 3(a0)
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end8:
  store i32 u0x20202020, ptr %p, align 1
  ret void
}

define i32 @merge_by_mask(i32 %x, i32 %y, i32 %mask) nounwind {
; CHECK-LABEL: merge_by_mask:
; CHECK-NEXT:    xor a0, a0, a1
; CHECK-NEXT:    and a0, a0, a2
; CHECK-NEXT:    xor a0, a0, a1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end9:
  %others = xor i32 %mask, -1
  %some = and i32 %x, %mask
  %rest = and i32 %y, %others
  %r = or i32 %some, %rest
  ret i32 %r
}

define i16 @saturate_by_clamp(i16 signext %x, i16 signext %y) nounwind {
; CHECK-LABEL: saturate_by_clamp:
; CHECK-NEXT:    add a0, a0, a1
; CHECK-NEXT:    lui a1, 8
; CHECK-NEXT:    addi a1, a1, -1
; CHECK-NEXT:    bge a0, a1, .LBB10_3
; CHECK-NEXT:    lui a1, 1048568
; CHECK-NEXT:    bge a1, a0, .LBB10_4
; CHECK-NEXT:  .LBB10_2:
; CHECK-NEXT:    ret
; CHECK-NEXT:  .LBB10_3:
; CHECK-NEXT:    mv a0, a1
; CHECK-NEXT:    lui a1, 1048568
; CHECK-NEXT:    blt a1, a0, .LBB10_2
; CHECK-NEXT:  .LBB10_4:
; CHECK-NEXT:    lui a0, 1048568
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end10:
  %r = call i16 @llvm.sadd.sat(i16 %x, i16 %y)
  ret i16 %r
}

define i32 @swap_in_memory(ptr %p) nounwind {
; SDAG-LABEL: swap_in_memory:
; SDAG-NEXT:    lbu a1, 3(a0)
; SDAG-NEXT:    lbu a2, 2(a0)
; SDAG-NEXT:    lbu a3, 1(a0)
; SDAG-NEXT:    lbu a0, 0(a0)
; SDAG-NEXT:    slli a3, a3, 16
; SDAG-NEXT:    slli a0, a0, 24
; SDAG-NEXT:    or a0, a0, a3
; SDAG-NEXT:    slli a2, a2, 8
; SDAG-NEXT:    or a1, a2, a1
; SDAG-NEXT:    or a0, a0, a1
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end11:
; GISEL-LABEL: swap_in_memory:
; GISEL-NEXT:    lbu a1, 0(a0)
; GISEL-NEXT:    lbu a2, 1(a0)
; GISEL-NEXT:    slli a1, a1, 24
; GISEL-NEXT:    slli a2, a2, 16
; GISEL-NEXT:    lbu a3, 2(a0)
; GISEL-NEXT:    or a1, a1, a2
; GISEL-NEXT:    slli a2, a3, 8
; GISEL-NEXT:    lbu a0, 3(a0)
; GISEL-NEXT:    or a1, a1, a2
; GISEL-NEXT:    or a0, a1, a0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end11:
  %word = load i32, ptr %p, align 1
  %r = call i32 @llvm.bswap(i32 %word)
  ret i32 %r
}

define void @swap_into_memory(ptr %p, i32 %x) nounwind {
; SDAG-LABEL: swap_into_memory:
; SDAG-NEXT:    srli a2, a1, 24
; SDAG-NEXT:    sb a1, 3(a0)
; SDAG-NEXT:    srli a3, a1, 8
; SDAG-NEXT:    sb a3, 2(a0)
; SDAG-NEXT:    srli a1, a1, 16
; SDAG-NEXT:    sb a1, 1(a0)
; SDAG-NEXT:    sb a2, 0(a0)
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end12:
; GISEL-LABEL: swap_into_memory:
; GISEL-NEXT:    srli a2, a1, 24
; GISEL-NEXT:    sb a2, 0(a0)
; GISEL-NEXT:    srli a2, a1, 16
; GISEL-NEXT:    sb a2, 1(a0)
; GISEL-NEXT:    srli a2, a1, 8
; GISEL-NEXT:    sb a2, 2(a0)
; GISEL-NEXT:    sb a1, 3(a0)
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end12:
  %swapped = call i32 @llvm.bswap(i32 %x)
  store i32 %swapped, ptr %p, align 1
  ret void
}

define zeroext i1 @compare_sign_extended(i8 signext %x) nounwind {
; CHECK-LABEL: compare_sign_extended:
; CHECK-NEXT:    addi a0, a0, 2
; CHECK-NEXT:    seqz a0, a0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end13:
  %r = icmp eq i8 %x, -2
  ret i1 %r
}

define ptr @negated_shift(ptr %p, i32 %n) nounwind {
; CHECK-LABEL: negated_shift:
; CHECK-NEXT:    slli a1, a1, 2
; CHECK-NEXT:    sub a0, a0, a1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end14:
  %offset = mul i32 %n, -4
  %r = getelementptr i8, ptr %p, i32 %offset
  ret ptr %r
}

define i32 @compare_without_offset(i32 %i, i32 %a, i32 %b) nounwind {
; SDAG-LABEL: compare_without_offset:
; SDAG-NEXT:    li a3, 50
; SDAG-NEXT:    beq a0, a3, .LBB15_2
; SDAG-NEXT:    mv a1, a2
; SDAG-NEXT:  .LBB15_2:
; SDAG-NEXT:    mv a0, a1
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end15:
; GISEL-LABEL: compare_without_offset:
; GISEL-NEXT:    mv a3, a0
; GISEL-NEXT:    mv a0, a1
; GISEL-NEXT:    li a1, 50
; GISEL-NEXT:    beq a3, a1, .LBB15_2
; GISEL-NEXT:    mv a0, a2
; GISEL-NEXT:  .LBB15_2:
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end15:
  %left = add i32 %i, -50
  %done = icmp eq i32 %left, 0
  %r = select i1 %done, i32 %a, i32 %b
  ret i32 %r
}

; rotate_in_one_step, both ways.
define i32 @rotate_left(i32 %x, i32 %n) nounwind {
; CHECK-LABEL: rotate_left:
; CHECK-NEXT:    sll a2, a0, a1
; CHECK-NEXT:    neg a1, a1
; CHECK-NEXT:    srl a0, a0, a1
; CHECK-NEXT:    or a0, a2, a0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end16:
  %r = call i32 @llvm.fshl(i32 %x, i32 %x, i32 %n)
  ret i32 %r
}

define i32 @rotate_right(i32 %x, i32 %n) nounwind {
; CHECK-LABEL: rotate_right:
; CHECK-NEXT:    srl a2, a0, a1
; CHECK-NEXT:    neg a1, a1
; CHECK-NEXT:    sll a0, a0, a1
; CHECK-NEXT:    or a0, a2, a0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end17:
  %r = call i32 @llvm.fshr(i32 %x, i32 %x, i32 %n)
  ret i32 %r
}
