; scripts/update-checks writes the checks in this file.
; REQUIRES: optimize
; RUN: %dag -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,SDAG
; RUN: %global -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,GISEL
;
; The rules about a loop's variables. test/Run/loop-variables.c runs such loops.

; drop_counter
define ptr @counts_down(ptr %start, i32 %n) nounwind {
; CHECK-LABEL: counts_down:
; CHECK-NEXT:    slli a1, a1, 2
; CHECK-NEXT:    add a1, a0, a1
; CHECK-NEXT:    mv a2, a0
; CHECK-NEXT:  .LBB0_1:
; CHECK-NEXT:    sw zero, 0(a2)
; CHECK-NEXT:    addi a2, a2, 4
; CHECK-NEXT:    bne a2, a1, .LBB0_1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end0:
entry:
  br label %loop
loop:
  %p = phi ptr [ %start, %entry ], [ %next, %loop ]
  %i = phi i32 [ %n, %entry ], [ %left, %loop ]
  store i32 0, ptr %p
  %next = getelementptr i32, ptr %p, i32 1
  %left = add i32 %i, -1
  %again = icmp ne i32 %left, 0
  br i1 %again, label %loop, label %done
done:
  ret ptr %start
}

; After 2^30 trips, the number would be back at its start.
define void @would_come_round(ptr %out, i32 %n) nounwind {
; CHECK-LABEL: would_come_round:
; CHECK-NEXT:    li a2, 0
; CHECK-NEXT:  .LBB1_1:
; CHECK-NEXT:    sw a2, 0(a0)
; CHECK-NEXT:    addi a1, a1, -1
; CHECK-NEXT:    addi a2, a2, 4
; CHECK-NEXT:    bnez a1, .LBB1_1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end1:
entry:
  br label %loop
loop:
  %x = phi i32 [ 0, %entry ], [ %next, %loop ]
  %i = phi i32 [ %n, %entry ], [ %left, %loop ]
  store volatile i32 %x, ptr %out
  %next = add i32 %x, 4
  %left = add i32 %i, -1
  %again = icmp ne i32 %left, 0
  br i1 %again, label %loop, label %done
done:
  ret void
}

; step_pointer
define void @lengths(ptr %texts) nounwind {
; CHECK-LABEL: lengths:
; CHECK-NEXT:    addi a1, a0, 400
; CHECK-NEXT:  .LBB2_1:
; CHECK-NEXT:    lw a2, 0(a0)
; CHECK-NEXT:  .LBB2_2:
; CHECK-NEXT:    lbu a3, 0(a2)
; CHECK-NEXT:    addi a2, a2, 1
; CHECK-NEXT:    bnez a3, .LBB2_2
; CHECK-NEXT:    sw a2, 0(a0)
; CHECK-NEXT:    addi a0, a0, 4
; CHECK-NEXT:    bne a0, a1, .LBB2_1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end2:
entry:
  br label %outer
outer:
  %i = phi i32 [ 0, %entry ], [ %j, %found ]
  %place = getelementptr inbounds ptr, ptr %texts, i32 %i
  %text = load ptr, ptr %place
  br label %inner
inner:
  %p = phi ptr [ %text, %outer ], [ %q, %inner ]
  %c = load i8, ptr %p
  %q = getelementptr i8, ptr %p, i32 1
  %end = icmp eq i8 %c, 0
  br i1 %end, label %found, label %inner
found:
  store ptr %q, ptr %place
  %j = add nuw i32 %i, 1
  %again = icmp ne i32 %j, 100
  br i1 %again, label %outer, label %done
done:
  ret void
}

; step_last
define ptr @find_zero(ptr %start) nounwind {
; CHECK-LABEL: find_zero:
; CHECK-NEXT:    addi a0, a0, -4
; CHECK-NEXT:  .LBB3_1:
; CHECK-NEXT:    lw a1, 4(a0)
; CHECK-NEXT:    addi a0, a0, 4
; CHECK-NEXT:    bnez a1, .LBB3_1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end3:
entry:
  br label %loop
loop:
  %p = phi ptr [ %start, %entry ], [ %next, %loop ]
  %next = getelementptr i32, ptr %p, i32 1
  %x = load i32, ptr %p
  %again = icmp ne i32 %x, 0
  br i1 %again, label %loop, label %done
done:
  ret ptr %p
}

; step_first
define i32 @tests_old_value(i32 %start) nounwind {
; CHECK-LABEL: tests_old_value:
; CHECK-NEXT:    li a1, 19
; CHECK-NEXT:    li a2, -1
; CHECK-NEXT:  .LBB4_1:
; CHECK-NEXT:    srai a0, a0, 1
; CHECK-NEXT:    addi a2, a2, 1
; CHECK-NEXT:    beqz a0, .LBB4_3
; CHECK-NEXT:    bltu a2, a1, .LBB4_1
; CHECK-NEXT:  .LBB4_3:
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end4:
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %j, %loop ]
  %x = phi i32 [ %start, %entry ], [ %half, %loop ]
  %j = add nuw nsw i32 %i, 1
  %half = ashr i32 %x, 1
  %more = icmp ne i32 %half, 0
  %early = icmp ult i32 %i, 19
  %again = select i1 %more, i1 %early, i1 false
  br i1 %again, label %loop, label %done
done:
  ret i32 %half
}

; carry_from_addend
define i64 @long_sum(ptr %start, ptr %end) nounwind {
; SDAG-LABEL: long_sum:
; SDAG-NEXT:    li a2, 0
; SDAG-NEXT:    li a3, 0
; SDAG-NEXT:  .LBB5_1:
; SDAG-NEXT:    lw a4, 4(a0)
; SDAG-NEXT:    lw a5, 0(a0)
; SDAG-NEXT:    add a3, a4, a3
; SDAG-NEXT:    add a2, a5, a2
; SDAG-NEXT:    sltu a4, a2, a5
; SDAG-NEXT:    addi a0, a0, 8
; SDAG-NEXT:    add a3, a3, a4
; SDAG-NEXT:    bne a0, a1, .LBB5_1
; SDAG-NEXT:    mv a0, a2
; SDAG-NEXT:    mv a1, a3
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end5:
; GISEL-LABEL: long_sum:
; GISEL-NEXT:    li a2, 0
; GISEL-NEXT:    li a3, 0
; GISEL-NEXT:  .LBB5_1:
; GISEL-NEXT:    lw a4, 0(a0)
; GISEL-NEXT:    lw a5, 4(a0)
; GISEL-NEXT:    add a2, a4, a2
; GISEL-NEXT:    sltu a4, a2, a4
; GISEL-NEXT:    add a3, a5, a3
; GISEL-NEXT:    addi a0, a0, 8
; GISEL-NEXT:    add a3, a3, a4
; GISEL-NEXT:    bne a0, a1, .LBB5_1
; GISEL-NEXT:    mv a0, a2
; GISEL-NEXT:    mv a1, a3
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end5:
entry:
  br label %loop
loop:
  %p = phi ptr [ %start, %entry ], [ %next, %loop ]
  %old = phi i64 [ 0, %entry ], [ %sum, %loop ]
  %x = load i64, ptr %p
  %sum = add i64 %x, %old
  %next = getelementptr i64, ptr %p, i32 1
  %again = icmp ne ptr %next, %end
  br i1 %again, label %loop, label %done
done:
  ret i64 %sum
}

; The zero of the result is made after the loop, though its branch has one too.
define i32 @search(ptr %start, i32 %n, i32 %wanted) nounwind {
; CHECK-LABEL: search:
; CHECK-NEXT:  .LBB6_1:
; CHECK-NEXT:    lw a1, 0(a0)
; CHECK-NEXT:    beq a1, a2, .LBB6_4
; CHECK-NEXT:    addi a0, a0, 4
; CHECK-NEXT:    bnez a1, .LBB6_1
; CHECK-NEXT:    li a0, 0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .LBB6_4:
; CHECK-NEXT:    li a0, 1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end6:
entry:
  br label %loop
loop:
  %p = phi ptr [ %start, %entry ], [ %next, %miss ]
  %x = load i32, ptr %p
  %found = icmp eq i32 %x, %wanted
  br i1 %found, label %done, label %miss
miss:
  %next = getelementptr i32, ptr %p, i32 1
  %last = icmp eq i32 %x, 0
  br i1 %last, label %done, label %loop
done:
  %r = phi i32 [ 1, %loop ], [ 0, %miss ]
  ret i32 %r
}

; add_small_constant
define void @interpret(ptr %start, ptr %out) nounwind {
; CHECK-LABEL: interpret:
; CHECK-NEXT:    add a0, a0, zero
; CHECK-NEXT:    lw a2, 0(a0)
; CHECK-NEXT:    jr a2
; CHECK-NEXT:  .LBB7_1:
; CHECK-NEXT:    li a2, 1
; CHECK-NEXT:    sw a2, 0(a1)
; CHECK-NEXT:    addi a0, a0, 4
; CHECK-NEXT:    lw a2, 0(a0)
; CHECK-NEXT:    jr a2
; CHECK-NEXT:  .LBB7_2:
; CHECK-NEXT:    li a2, 2
; CHECK-NEXT:    sw a2, 0(a1)
; CHECK-NEXT:    addi a0, a0, 8
; CHECK-NEXT:    lw a2, 0(a0)
; CHECK-NEXT:    jr a2
; CHECK-NEXT:  .LBB7_3:
; CHECK-NEXT:    sw a0, 0(a1)
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end7:
entry:
  br label %dispatch
short:
  store i32 1, ptr %out
  br label %dispatch
long:
  store i32 2, ptr %out
  br label %dispatch
dispatch:
  %p = phi ptr [ %start, %entry ], [ %next, %short ], [ %next, %long ]
  %size = phi i32 [ 0, %entry ], [ 4, %short ], [ 8, %long ]
  %next = getelementptr i8, ptr %p, i32 %size
  %to = load ptr, ptr %next
  indirectbr ptr %to, [label %short, label %long, label %done]
done:
  store ptr %next, ptr %out
  ret void
}

; drop_counter: a walk down from %a + %n ends at %a.
define i32 @ends_at_start(ptr %a, i32 %count) nounwind {
; CHECK-LABEL: ends_at_start:
; CHECK-NEXT:    andi a2, a1, 1023
; CHECK-NEXT:    beqz a2, .LBB8_4
; CHECK-NEXT:    li a1, 0
; CHECK-NEXT:    slli a2, a2, 2
; CHECK-NEXT:    add a2, a0, a2
; CHECK-NEXT:  .LBB8_2:
; CHECK-NEXT:    lw a3, 0(a2)
; CHECK-NEXT:    addi a2, a2, -4
; CHECK-NEXT:    add a1, a1, a3
; CHECK-NEXT:    bne a2, a0, .LBB8_2
; CHECK-NEXT:    mv a0, a1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .LBB8_4:
; CHECK-NEXT:    li a1, 0
; CHECK-NEXT:    mv a0, a1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end8:
entry:
  %n = and i32 %count, 1023
  %none = icmp eq i32 %n, 0
  br i1 %none, label %done, label %loop
loop:
  %i = phi i32 [ %n, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %p = getelementptr inbounds i32, ptr %a, i32 %i
  %v = load i32, ptr %p
  %total = add i32 %sum, %v
  %next = add nsw i32 %i, -1
  %again = icmp ugt i32 %i, 1
  br i1 %again, label %loop, label %done
done:
  %r = phi i32 [ 0, %entry ], [ %total, %loop ]
  ret i32 %r
}
