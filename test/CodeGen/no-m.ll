; scripts/update-checks writes the checks in this file.
; RUN: %dag -mattr=-m -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,SDAG
; RUN: %global -mattr=-m -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,GISEL
;
; Without the M feature, the runtime library multiplies and divides.

define i32 @mul(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: mul:
; CHECK-NEXT:    tail __mulsi3
; CHECK-NEXT:  .Lfunc_end0:
  %r = mul i32 %a, %b
  ret i32 %r
}

define i32 @sdiv(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: sdiv:
; CHECK-NEXT:    tail __divsi3
; CHECK-NEXT:  .Lfunc_end1:
  %r = sdiv i32 %a, %b
  ret i32 %r
}

define i32 @udiv(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: udiv:
; CHECK-NEXT:    tail __udivsi3
; CHECK-NEXT:  .Lfunc_end2:
  %r = udiv i32 %a, %b
  ret i32 %r
}

define i32 @srem(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: srem:
; CHECK-NEXT:    tail __modsi3
; CHECK-NEXT:  .Lfunc_end3:
  %r = srem i32 %a, %b
  ret i32 %r
}

define i32 @urem(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: urem:
; CHECK-NEXT:    tail __umodsi3
; CHECK-NEXT:  .Lfunc_end4:
  %r = urem i32 %a, %b
  ret i32 %r
}

define i64 @mul_i64(i64 %a, i64 %b) nounwind {
; CHECK-LABEL: mul_i64:
; CHECK-NEXT:    addi sp, sp, -16
; CHECK-NEXT:    sw ra, 12(sp)
; CHECK-NEXT:    call __muldi3
; CHECK-NEXT:    lw ra, 12(sp)
; CHECK-NEXT:    addi sp, sp, 16
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end5:
  %r = mul i64 %a, %b
  ret i64 %r
}

define i32 @mul_10(i32 %a) nounwind {
; SDAG-LABEL: mul_10:
; SDAG-NEXT:    slli a1, a0, 1
; SDAG-NEXT:    slli a0, a0, 3
; SDAG-NEXT:    add a0, a0, a1
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end6:
; GISEL-LABEL: mul_10:
; GISEL-NEXT:    slli a1, a0, 3
; GISEL-NEXT:    slli a0, a0, 1
; GISEL-NEXT:    add a0, a1, a0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end6:
  %r = mul i32 %a, 10
  ret i32 %r
}

define i32 @udiv_10(i32 %a) nounwind {
; CHECK-LABEL: udiv_10:
; CHECK-NEXT:    li a1, 10
; CHECK-NEXT:    tail __udivsi3
; CHECK-NEXT:  .Lfunc_end7:
  %r = udiv i32 %a, 10
  ret i32 %r
}
