; scripts/update-checks writes the checks in this file.
; REQUIRES: optimize
; RUN: %dag -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,SDAG
; RUN: %global -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,GISEL
;
; What SelectionDAG's builder and combiner do, and RISCW does for GlobalISel.
; test/Run/translator.c runs such code.

define i32 @peel_likely_case(i32 %key, i32 %a, i32 %b) nounwind {
; SDAG-LABEL: peel_likely_case:
; SDAG-NEXT:    li a3, 3
; SDAG-NEXT:    beq a0, a3, .LBB0_4
; SDAG-NEXT:    blt a3, a0, .LBB0_5
; SDAG-NEXT:    li a3, 1
; SDAG-NEXT:    mv a1, a2
; SDAG-NEXT:    beq a0, a3, .LBB0_4
; SDAG-NEXT:    li a1, 2
; SDAG-NEXT:    bne a0, a1, .LBB0_7
; SDAG-NEXT:  .LBB0_4:
; SDAG-NEXT:    mv a0, a1
; SDAG-NEXT:    ret
; SDAG-NEXT:  .LBB0_5:
; SDAG-NEXT:    li a3, 5
; SDAG-NEXT:    beq a0, a3, .LBB0_4
; SDAG-NEXT:    li a3, 4
; SDAG-NEXT:    mv a1, a2
; SDAG-NEXT:    beq a0, a3, .LBB0_4
; SDAG-NEXT:  .LBB0_7:
; SDAG-NEXT:    li a1, 0
; SDAG-NEXT:    mv a0, a1
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end0:
; GISEL-LABEL: peel_likely_case:
; GISEL-NEXT:    mv a3, a0
; GISEL-NEXT:    mv a0, a1
; GISEL-NEXT:    li a1, 3
; GISEL-NEXT:    beq a3, a1, .LBB0_4
; GISEL-NEXT:    li a1, 4
; GISEL-NEXT:    bge a3, a1, .LBB0_5
; GISEL-NEXT:    li a1, 1
; GISEL-NEXT:    mv a0, a2
; GISEL-NEXT:    beq a3, a1, .LBB0_4
; GISEL-NEXT:    li a0, 2
; GISEL-NEXT:    bne a3, a0, .LBB0_7
; GISEL-NEXT:  .LBB0_4:
; GISEL-NEXT:    ret
; GISEL-NEXT:  .LBB0_5:
; GISEL-NEXT:    li a4, 5
; GISEL-NEXT:    beq a3, a4, .LBB0_4
; GISEL-NEXT:    mv a0, a2
; GISEL-NEXT:    beq a3, a1, .LBB0_4
; GISEL-NEXT:  .LBB0_7:
; GISEL-NEXT:    li a0, 0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end0:
entry:
  switch i32 %key, label %other [ i32 1, label %one
                                  i32 2, label %two
                                  i32 3, label %done
                                  i32 4, label %one
                                  i32 5, label %done ], !prof !0
one:
  br label %done
two:
  br label %done
other:
  br label %done
done:
  %r = phi i32 [ %a, %entry ], [ %a, %entry ], [ %b, %one ], [ 2, %two ], [ 0, %other ]
  ret i32 %r
}

declare i32 @memcmp(ptr, ptr, i32)

define zeroext i1 @compare_inline(ptr %p, ptr %q) nounwind {
; SDAG-LABEL: compare_inline:
; SDAG-NEXT:    lbu a2, 1(a1)
; SDAG-NEXT:    lbu a1, 0(a1)
; SDAG-NEXT:    slli a2, a2, 8
; SDAG-NEXT:    or a1, a2, a1
; SDAG-NEXT:    lbu a2, 1(a0)
; SDAG-NEXT:    lbu a0, 0(a0)
; SDAG-NEXT:    slli a2, a2, 8
; SDAG-NEXT:    or a0, a2, a0
; SDAG-NEXT:    xor a0, a0, a1
; SDAG-NEXT:    seqz a0, a0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end1:
; GISEL-LABEL: compare_inline:
; GISEL-NEXT:    lbu a2, 1(a0)
; GISEL-NEXT:    lbu a0, 0(a0)
; GISEL-NEXT:    slli a2, a2, 8
; GISEL-NEXT:    or a0, a0, a2
; GISEL-NEXT:    lbu a2, 1(a1)
; GISEL-NEXT:    lbu a1, 0(a1)
; GISEL-NEXT:    slli a2, a2, 8
; GISEL-NEXT:    or a1, a1, a2
; GISEL-NEXT:    xor a0, a0, a1
; GISEL-NEXT:    seqz a0, a0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end1:
  %order = call i32 @memcmp(ptr %p, ptr %q, i32 2)
  %r = icmp eq i32 %order, 0
  ret i1 %r
}

; The order is wanted, so the call stays.
define zeroext i1 @compare_for_order(ptr %p, ptr %q) nounwind {
; SDAG-LABEL: compare_for_order:
; SDAG-NEXT:    addi sp, sp, -16
; SDAG-NEXT:    sw ra, 12(sp)
; SDAG-NEXT:    li a2, 2
; SDAG-NEXT:    call memcmp
; SDAG-NEXT:    srli a0, a0, 31
; SDAG-NEXT:    lw ra, 12(sp)
; SDAG-NEXT:    addi sp, sp, 16
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end2:
; GISEL-LABEL: compare_for_order:
; GISEL-NEXT:    addi sp, sp, -16
; GISEL-NEXT:    sw ra, 12(sp)
; GISEL-NEXT:    li a2, 2
; GISEL-NEXT:    call memcmp
; GISEL-NEXT:    slti a0, a0, 0
; GISEL-NEXT:    lw ra, 12(sp)
; GISEL-NEXT:    addi sp, sp, 16
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end2:
  %order = call i32 @memcmp(ptr %p, ptr %q, i32 2)
  %r = icmp slt i32 %order, 0
  ret i1 %r
}

@short = private constant [3 x i8] c"ab\00"

define void @load_of_constant(ptr %to) nounwind {
; SDAG-LABEL: load_of_constant:
; SDAG-NEXT:    sb zero, 2(a0)
; SDAG-NEXT:    li a1, 98
; SDAG-NEXT:    sb a1, 1(a0)
; SDAG-NEXT:    li a1, 97
; SDAG-NEXT:    sb a1, 0(a0)
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end3:
; GISEL-LABEL: load_of_constant:
; GISEL-NEXT:    li a1, 97
; GISEL-NEXT:    sb a1, 0(a0)
; GISEL-NEXT:    li a1, 98
; GISEL-NEXT:    sb a1, 1(a0)
; GISEL-NEXT:    sb zero, 2(a0)
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end3:
  call void @llvm.memcpy(ptr %to, ptr @short, i32 3, i1 false)
  ret void
}

define void @merge_stores(ptr %p) nounwind {
; CHECK-LABEL: merge_stores:
; CHECK-NEXT:    lui a1, 32
; CHECK-NEXT:    addi a1, a1, -2
; CHECK-NEXT:    sw a1, 0(a0)
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end4:
  %upper = getelementptr i8, ptr %p, i32 2
  store i16 1, ptr %upper, align 2
  store i16 -2, ptr %p, align 4
  ret void
}

; The two may lie in different words.
define void @unaligned_stores(ptr %p) nounwind {
; SDAG-LABEL: unaligned_stores:
; SDAG-NEXT:    li a1, 1
; SDAG-NEXT:    sh a1, 2(a0)
; SDAG-NEXT:    lui a1, 16
; SDAG-NEXT:    addi a1, a1, -2
; SDAG-NEXT:    sh a1, 0(a0)
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end5:
; GISEL-LABEL: unaligned_stores:
; GISEL-NEXT:    li a1, 1
; GISEL-NEXT:    sh a1, 2(a0)
; GISEL-NEXT:    li a1, -2
; GISEL-NEXT:    sh a1, 0(a0)
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end5:
  %upper = getelementptr i8, ptr %p, i32 2
  store i16 1, ptr %upper, align 2
  store i16 -2, ptr %p, align 2
  ret void
}

!0 = !{!"branch_weights", i32 1, i32 1, i32 1, i32 100, i32 1, i32 1}
