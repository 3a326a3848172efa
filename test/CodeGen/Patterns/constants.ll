; scripts/update-checks writes the checks in this file.
; RUN: %dag -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,SDAG
; RUN: %global -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,GISEL
;
; Zero comes from x0, and any other constant from one plan of lui and addi.

define i32 @zero() nounwind {
; CHECK-LABEL: zero:
; CHECK-NEXT:    li a0, 0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end0:
  ret i32 0
}

define i32 @largest_addi() nounwind {
; CHECK-LABEL: largest_addi:
; CHECK-NEXT:    li a0, 2047
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end1:
  ret i32 2047
}

define i32 @smallest_addi() nounwind {
; CHECK-LABEL: smallest_addi:
; CHECK-NEXT:    li a0, -2048
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end2:
  ret i32 -2048
}

define i32 @past_addi() nounwind {
; CHECK-LABEL: past_addi:
; CHECK-NEXT:    lui a0, 1
; CHECK-NEXT:    addi a0, a0, -2048
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end3:
  ret i32 2048
}

define i32 @lui_alone() nounwind {
; CHECK-LABEL: lui_alone:
; CHECK-NEXT:    lui a0, 74565
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end4:
  ret i32 305418240
}

define i32 @rounds_up() nounwind {
; CHECK-LABEL: rounds_up:
; CHECK-NEXT:    lui a0, 74566
; CHECK-NEXT:    addi a0, a0, -1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end5:
  ret i32 305422335
}

define i32 @largest() nounwind {
; CHECK-LABEL: largest:
; CHECK-NEXT:    lui a0, 524288
; CHECK-NEXT:    addi a0, a0, -1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end6:
  ret i32 2147483647
}

define i32 @smallest() nounwind {
; CHECK-LABEL: smallest:
; CHECK-NEXT:    lui a0, 524288
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end7:
  ret i32 -2147483648
}

define i64 @pair() nounwind {
; CHECK-LABEL: pair:
; CHECK-NEXT:    li a0, 2
; CHECK-NEXT:    li a1, 1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end8:
  ret i64 4294967298
}
