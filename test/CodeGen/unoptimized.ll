; scripts/update-checks writes the checks in this file.
; RUN: %dag -O0 -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,SDAG
; RUN: %global -O0 -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,GISEL
;
; At -O0 both selectors still run, and values cross blocks on the stack.

define i32 @mul_9(i32 %a) nounwind {
; CHECK-LABEL: mul_9:
; CHECK-NEXT:    li a1, 9
; CHECK-NEXT:    mul a0, a0, a1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end0:
  %r = mul i32 %a, 9
  ret i32 %r
}

define i32 @sum(ptr %p, i32 %n) nounwind {
; SDAG-LABEL: sum:
; SDAG-NEXT:    addi sp, sp, -32
; SDAG-NEXT:    sw a1, 16(sp)
; SDAG-NEXT:    sw a0, 20(sp)
; SDAG-NEXT:    li a0, 0
; SDAG-NEXT:    mv a1, a0
; SDAG-NEXT:    sw a1, 24(sp)
; SDAG-NEXT:    sw a0, 28(sp)
; SDAG-NEXT:    j .LBB1_1
; SDAG-NEXT:  .LBB1_1:
; SDAG-NEXT:    lw a1, 16(sp)
; SDAG-NEXT:    lw a2, 28(sp)
; SDAG-NEXT:    lw a0, 24(sp)
; SDAG-NEXT:    lw a3, 20(sp)
; SDAG-NEXT:    slli a4, a0, 2
; SDAG-NEXT:    add a3, a3, a4
; SDAG-NEXT:    lw a3, 0(a3)
; SDAG-NEXT:    add a2, a2, a3
; SDAG-NEXT:    sw a2, 12(sp)
; SDAG-NEXT:    addi a0, a0, 1
; SDAG-NEXT:    mv a3, a0
; SDAG-NEXT:    sw a3, 24(sp)
; SDAG-NEXT:    sw a2, 28(sp)
; SDAG-NEXT:    bne a0, a1, .LBB1_1
; SDAG-NEXT:    j .LBB1_2
; SDAG-NEXT:  .LBB1_2:
; SDAG-NEXT:    lw a0, 12(sp)
; SDAG-NEXT:    addi sp, sp, 32
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end1:
; GISEL-LABEL: sum:
; GISEL-NEXT:    addi sp, sp, -32
; GISEL-NEXT:    sw a0, 16(sp)
; GISEL-NEXT:    sw a1, 20(sp)
; GISEL-NEXT:    li a0, 0
; GISEL-NEXT:    mv a1, a0
; GISEL-NEXT:    sw a1, 24(sp)
; GISEL-NEXT:    sw a0, 28(sp)
; GISEL-NEXT:    j .LBB1_1
; GISEL-NEXT:  .LBB1_1:
; GISEL-NEXT:    lw a1, 20(sp)
; GISEL-NEXT:    lw a2, 28(sp)
; GISEL-NEXT:    lw a0, 24(sp)
; GISEL-NEXT:    lw a3, 16(sp)
; GISEL-NEXT:    li a4, 4
; GISEL-NEXT:    mul a4, a0, a4
; GISEL-NEXT:    add a3, a3, a4
; GISEL-NEXT:    lw a3, 0(a3)
; GISEL-NEXT:    add a2, a2, a3
; GISEL-NEXT:    sw a2, 12(sp)
; GISEL-NEXT:    addi a0, a0, 1
; GISEL-NEXT:    mv a3, a0
; GISEL-NEXT:    sw a3, 24(sp)
; GISEL-NEXT:    sw a2, 28(sp)
; GISEL-NEXT:    beq a0, a1, .LBB1_2
; GISEL-NEXT:    j .LBB1_1
; GISEL-NEXT:  .LBB1_2:
; GISEL-NEXT:    lw a0, 12(sp)
; GISEL-NEXT:    addi sp, sp, 32
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end1:
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %r, %loop ]
  %q = getelementptr inbounds i32, ptr %p, i32 %i
  %v = load i32, ptr %q
  %r = add i32 %sum, %v
  %next = add nuw i32 %i, 1
  %c = icmp eq i32 %next, %n
  br i1 %c, label %done, label %loop
done:
  ret i32 %r
}
