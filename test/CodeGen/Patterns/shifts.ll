; scripts/update-checks writes the checks in this file.
; RUN: %dag -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,SDAG
; RUN: %global -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,GISEL
;
; Shifts, and the complex operand ShiftAmount.

define i32 @shl(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: shl:
; CHECK-NEXT:    sll a0, a0, a1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end0:
  %r = shl i32 %a, %b
  ret i32 %r
}

define i32 @lshr(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: lshr:
; CHECK-NEXT:    srl a0, a0, a1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end1:
  %r = lshr i32 %a, %b
  ret i32 %r
}

define i32 @ashr(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: ashr:
; CHECK-NEXT:    sra a0, a0, a1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end2:
  %r = ashr i32 %a, %b
  ret i32 %r
}

define i32 @shl_31(i32 %a) nounwind {
; CHECK-LABEL: shl_31:
; CHECK-NEXT:    slli a0, a0, 31
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end3:
  %r = shl i32 %a, 31
  ret i32 %r
}

define i32 @lshr_31(i32 %a) nounwind {
; CHECK-LABEL: lshr_31:
; CHECK-NEXT:    srli a0, a0, 31
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end4:
  %r = lshr i32 %a, 31
  ret i32 %r
}

define i32 @ashr_31(i32 %a) nounwind {
; CHECK-LABEL: ashr_31:
; CHECK-NEXT:    srai a0, a0, 31
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end5:
  %r = ashr i32 %a, 31
  ret i32 %r
}

; The machine reads five bits of the amount anyway.
define i32 @needless_mask(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: needless_mask:
; CHECK-NEXT:    sll a0, a0, a1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end6:
  %n = and i32 %b, 31
  %r = shl i32 %a, %n
  ret i32 %r
}

define i32 @needed_mask(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: needed_mask:
; CHECK-NEXT:    andi a1, a1, 15
; CHECK-NEXT:    sll a0, a0, a1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end7:
  %n = and i32 %b, 15
  %r = shl i32 %a, %n
  ret i32 %r
}
