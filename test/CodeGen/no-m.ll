; scripts/update-checks writes the checks in this file.
; RUN: %dag -mattr=-m -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,SDAG
; RUN: %global -mattr=-m -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,GISEL
;
; Without the M feature, the runtime library multiplies and divides.

define i32 @mul(i32 %a, i32 %b) nounwind {
; SDAG-LABEL: mul:
; SDAG-NEXT:    addi sp, sp, -16
; SDAG-NEXT:    sw ra, 12(sp)
; SDAG-NEXT:    call __mulsi3
; SDAG-NEXT:    lw ra, 12(sp)
; SDAG-NEXT:    addi sp, sp, 16
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end0:
; GISEL-LABEL: mul:
; GISEL-NEXT:    tail __mulsi3
; GISEL-NEXT:  .Lfunc_end0:
  %r = mul i32 %a, %b
  ret i32 %r
}

define i32 @sdiv(i32 %a, i32 %b) nounwind {
; SDAG-LABEL: sdiv:
; SDAG-NEXT:    addi sp, sp, -16
; SDAG-NEXT:    sw ra, 12(sp)
; SDAG-NEXT:    call __divsi3
; SDAG-NEXT:    lw ra, 12(sp)
; SDAG-NEXT:    addi sp, sp, 16
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end1:
; GISEL-LABEL: sdiv:
; GISEL-NEXT:    tail __divsi3
; GISEL-NEXT:  .Lfunc_end1:
  %r = sdiv i32 %a, %b
  ret i32 %r
}

define i32 @udiv(i32 %a, i32 %b) nounwind {
; SDAG-LABEL: udiv:
; SDAG-NEXT:    addi sp, sp, -16
; SDAG-NEXT:    sw ra, 12(sp)
; SDAG-NEXT:    call __udivsi3
; SDAG-NEXT:    lw ra, 12(sp)
; SDAG-NEXT:    addi sp, sp, 16
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end2:
; GISEL-LABEL: udiv:
; GISEL-NEXT:    tail __udivsi3
; GISEL-NEXT:  .Lfunc_end2:
  %r = udiv i32 %a, %b
  ret i32 %r
}

define i32 @srem(i32 %a, i32 %b) nounwind {
; SDAG-LABEL: srem:
; SDAG-NEXT:    addi sp, sp, -16
; SDAG-NEXT:    sw ra, 12(sp)
; SDAG-NEXT:    call __modsi3
; SDAG-NEXT:    lw ra, 12(sp)
; SDAG-NEXT:    addi sp, sp, 16
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end3:
; GISEL-LABEL: srem:
; GISEL-NEXT:    tail __modsi3
; GISEL-NEXT:  .Lfunc_end3:
  %r = srem i32 %a, %b
  ret i32 %r
}

define i32 @urem(i32 %a, i32 %b) nounwind {
; SDAG-LABEL: urem:
; SDAG-NEXT:    addi sp, sp, -16
; SDAG-NEXT:    sw ra, 12(sp)
; SDAG-NEXT:    call __umodsi3
; SDAG-NEXT:    lw ra, 12(sp)
; SDAG-NEXT:    addi sp, sp, 16
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end4:
; GISEL-LABEL: urem:
; GISEL-NEXT:    tail __umodsi3
; GISEL-NEXT:  .Lfunc_end4:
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
; SDAG-NEXT:    addi sp, sp, -16
; SDAG-NEXT:    sw ra, 12(sp)
; SDAG-NEXT:    li a1, 10
; SDAG-NEXT:    call __mulsi3
; SDAG-NEXT:    lw ra, 12(sp)
; SDAG-NEXT:    addi sp, sp, 16
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end6:
; GISEL-LABEL: mul_10:
; GISEL-NEXT:    li a1, 10
; GISEL-NEXT:    tail __mulsi3
; GISEL-NEXT:  .Lfunc_end6:
  %r = mul i32 %a, 10
  ret i32 %r
}

define i32 @udiv_10(i32 %a) nounwind {
; SDAG-LABEL: udiv_10:
; SDAG-NEXT:    addi sp, sp, -16
; SDAG-NEXT:    sw ra, 12(sp)
; SDAG-NEXT:    li a1, 10
; SDAG-NEXT:    call __udivsi3
; SDAG-NEXT:    lw ra, 12(sp)
; SDAG-NEXT:    addi sp, sp, 16
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end7:
; GISEL-LABEL: udiv_10:
; GISEL-NEXT:    addi sp, sp, -16
; GISEL-NEXT:    sw ra, 12(sp)
; GISEL-NEXT:    lui a2, 838861
; GISEL-NEXT:    addi a2, a2, -819
; GISEL-NEXT:    li a1, 0
; GISEL-NEXT:    li a3, 0
; GISEL-NEXT:    call __muldi3
; GISEL-NEXT:    srli a0, a1, 3
; GISEL-NEXT:    lw ra, 12(sp)
; GISEL-NEXT:    addi sp, sp, 16
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end7:
  %r = udiv i32 %a, 10
  ret i32 %r
}
