; scripts/update-checks writes the checks in this file.
; RUN: %dag -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,SDAG
; RUN: %global -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,GISEL
;
; A loop steps a pointer, instead of scaling its counter each time.

define i32 @sum(ptr %p, i32 %n) nounwind {
; CHECK-LABEL: sum:
; CHECK-NEXT:    li a2, 0
; CHECK-NEXT:  .LBB0_1:
; CHECK-NEXT:    lw a3, 0(a0)
; CHECK-NEXT:    add a2, a2, a3
; CHECK-NEXT:    addi a1, a1, -1
; CHECK-NEXT:    addi a0, a0, 4
; CHECK-NEXT:    bnez a1, .LBB0_1
; CHECK-NEXT:    mv a0, a2
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end0:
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
