; scripts/update-checks writes the checks in this file.
; REQUIRES: optimize
; RUN: %dag -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,SDAG
; RUN: %global -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,GISEL
;
; move_offset, and then the cases that it must leave alone.

; An unrolled loop adds with `or`. Each array needs only one address.
define void @unrolled(ptr %to, ptr %from, i32 %pair) nounwind {
; CHECK-LABEL: unrolled:
; CHECK-NEXT:    slli a3, a2, 2
; CHECK-NEXT:    add a1, a1, a3
; CHECK-NEXT:    slli a2, a2, 3
; CHECK-NEXT:    add a0, a0, a2
; CHECK-NEXT:    lhu a2, 2(a1)
; CHECK-NEXT:    lhu a1, 0(a1)
; CHECK-NEXT:    sh a2, 0(a0)
; CHECK-NEXT:    sh a1, 4(a0)
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end0:
  %i = shl i32 %pair, 1
  %j = or disjoint i32 %i, 1
  %p0 = getelementptr inbounds i16, ptr %from, i32 %i
  %q0 = getelementptr inbounds i32, ptr %to, i32 %i
  %p1 = getelementptr inbounds i16, ptr %from, i32 %j
  %q1 = getelementptr inbounds i32, ptr %to, i32 %j
  %x = load i16, ptr %p0
  %y = load i16, ptr %p1
  store i16 %y, ptr %q0
  store i16 %x, ptr %q1
  ret void
}

; The constant of a row passes the index of a column.
define i32 @row_above(ptr %grid, i32 %row, i32 %column) nounwind {
; CHECK-LABEL: row_above:
; CHECK-NEXT:    slli a1, a1, 5
; CHECK-NEXT:    add a0, a0, a1
; CHECK-NEXT:    slli a1, a2, 2
; CHECK-NEXT:    add a0, a0, a1
; CHECK-NEXT:    lw a1, -32(a0)
; CHECK-NEXT:    lw a0, 0(a0)
; CHECK-NEXT:    sub a0, a1, a0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end1:
  %above = add nsw i32 %row, -1
  %line = getelementptr inbounds [8 x i32], ptr %grid, i32 %above
  %p = getelementptr inbounds i32, ptr %line, i32 %column
  %q = getelementptr inbounds [8 x i32], ptr %grid, i32 %row, i32 %column
  %x = load i32, ptr %p
  %y = load i32, ptr %q
  %r = sub i32 %x, %y
  ret i32 %r
}

; The sum is needed anyway.
define i32 @also_returned(ptr %a, i32 %i) nounwind {
; CHECK-LABEL: also_returned:
; CHECK-NEXT:    addi a1, a1, 1
; CHECK-NEXT:    slli a2, a1, 2
; CHECK-NEXT:    add a0, a0, a2
; CHECK-NEXT:    sw zero, 0(a0)
; CHECK-NEXT:    mv a0, a1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end2:
  %j = add i32 %i, 1
  %p = getelementptr i32, ptr %a, i32 %j
  store i32 0, ptr %p
  ret i32 %j
}

; The address is also what is stored.
define void @points_to_itself(ptr %a, i32 %i) nounwind {
; SDAG-LABEL: points_to_itself:
; SDAG-NEXT:    slli a1, a1, 2
; SDAG-NEXT:    add a0, a1, a0
; SDAG-NEXT:    addi a1, a0, 4
; SDAG-NEXT:    sw a1, 4(a0)
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end3:
; GISEL-LABEL: points_to_itself:
; GISEL-NEXT:    addi a1, a1, 1
; GISEL-NEXT:    slli a1, a1, 2
; GISEL-NEXT:    add a0, a0, a1
; GISEL-NEXT:    sw a0, 0(a0)
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end3:
  %j = add i32 %i, 1
  %p = getelementptr ptr, ptr %a, i32 %j
  store ptr %p, ptr %p
  ret void
}

; The sum fits in an ADDI, but four times as much does not fit in a load.
define i32 @too_far(ptr %a, i32 %i) nounwind {
; SDAG-LABEL: too_far:
; SDAG-NEXT:    slli a1, a1, 2
; SDAG-NEXT:    add a0, a1, a0
; SDAG-NEXT:    addi a0, a0, 2047
; SDAG-NEXT:    lw a0, 1(a0)
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end4:
; GISEL-LABEL: too_far:
; GISEL-NEXT:    addi a1, a1, 512
; GISEL-NEXT:    slli a1, a1, 2
; GISEL-NEXT:    add a0, a0, a1
; GISEL-NEXT:    lw a0, 0(a0)
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end4:
  %j = add i32 %i, 512
  %p = getelementptr i32, ptr %a, i32 %j
  %x = load i32, ptr %p
  ret i32 %x
}

; This `or` adds nothing to an odd number.
define i32 @not_a_sum(ptr %a, i32 %i) nounwind {
; SDAG-LABEL: not_a_sum:
; SDAG-NEXT:    slli a1, a1, 2
; SDAG-NEXT:    ori a1, a1, 4
; SDAG-NEXT:    add a0, a0, a1
; SDAG-NEXT:    lw a0, 0(a0)
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end5:
; GISEL-LABEL: not_a_sum:
; GISEL-NEXT:    ori a1, a1, 1
; GISEL-NEXT:    slli a1, a1, 2
; GISEL-NEXT:    add a0, a0, a1
; GISEL-NEXT:    lw a0, 0(a0)
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end5:
  %j = or i32 %i, 1
  %p = getelementptr i32, ptr %a, i32 %j
  %x = load i32, ptr %p
  ret i32 %x
}
