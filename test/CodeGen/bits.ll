; scripts/update-checks writes the checks in this file.
; REQUIRES: optimize
; RUN: %dag -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,SDAG
; RUN: %global -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,GISEL
;
; Operations that the machine lacks, and LLVM makes out of others.

define i32 @bswap_i32(i32 %a) nounwind {
; SDAG-LABEL: bswap_i32:
; SDAG-NEXT:    srli a1, a0, 8
; SDAG-NEXT:    lui a2, 16
; SDAG-NEXT:    addi a2, a2, -256
; SDAG-NEXT:    and a1, a1, a2
; SDAG-NEXT:    srli a3, a0, 24
; SDAG-NEXT:    or a1, a1, a3
; SDAG-NEXT:    and a2, a0, a2
; SDAG-NEXT:    slli a2, a2, 8
; SDAG-NEXT:    slli a0, a0, 24
; SDAG-NEXT:    or a0, a0, a2
; SDAG-NEXT:    or a0, a0, a1
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end0:
; GISEL-LABEL: bswap_i32:
; GISEL-NEXT:    slli a1, a0, 24
; GISEL-NEXT:    srli a2, a0, 24
; GISEL-NEXT:    or a1, a1, a2
; GISEL-NEXT:    lui a2, 16
; GISEL-NEXT:    addi a2, a2, -256
; GISEL-NEXT:    and a3, a0, a2
; GISEL-NEXT:    slli a3, a3, 8
; GISEL-NEXT:    srli a0, a0, 8
; GISEL-NEXT:    and a0, a0, a2
; GISEL-NEXT:    or a0, a3, a0
; GISEL-NEXT:    or a0, a1, a0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end0:
  %r = call i32 @llvm.bswap(i32 %a)
  ret i32 %r
}

define i32 @ctpop_i32(i32 %a) nounwind {
; SDAG-LABEL: ctpop_i32:
; SDAG-NEXT:    srli a1, a0, 1
; SDAG-NEXT:    lui a2, 349525
; SDAG-NEXT:    addi a2, a2, 1365
; SDAG-NEXT:    and a1, a1, a2
; SDAG-NEXT:    sub a0, a0, a1
; SDAG-NEXT:    lui a1, 209715
; SDAG-NEXT:    addi a1, a1, 819
; SDAG-NEXT:    and a2, a0, a1
; SDAG-NEXT:    srli a0, a0, 2
; SDAG-NEXT:    and a0, a0, a1
; SDAG-NEXT:    add a0, a2, a0
; SDAG-NEXT:    srli a1, a0, 4
; SDAG-NEXT:    add a0, a0, a1
; SDAG-NEXT:    lui a1, 61681
; SDAG-NEXT:    addi a1, a1, -241
; SDAG-NEXT:    and a0, a0, a1
; SDAG-NEXT:    lui a1, 4112
; SDAG-NEXT:    addi a1, a1, 257
; SDAG-NEXT:    mul a0, a0, a1
; SDAG-NEXT:    srli a0, a0, 24
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end1:
; GISEL-LABEL: ctpop_i32:
; GISEL-NEXT:    srli a1, a0, 1
; GISEL-NEXT:    lui a2, 349525
; GISEL-NEXT:    addi a2, a2, 1365
; GISEL-NEXT:    and a1, a1, a2
; GISEL-NEXT:    sub a0, a0, a1
; GISEL-NEXT:    srli a1, a0, 2
; GISEL-NEXT:    lui a2, 209715
; GISEL-NEXT:    addi a2, a2, 819
; GISEL-NEXT:    and a1, a1, a2
; GISEL-NEXT:    and a0, a0, a2
; GISEL-NEXT:    add a0, a1, a0
; GISEL-NEXT:    srli a1, a0, 4
; GISEL-NEXT:    add a0, a1, a0
; GISEL-NEXT:    lui a1, 61681
; GISEL-NEXT:    addi a1, a1, -241
; GISEL-NEXT:    and a0, a0, a1
; GISEL-NEXT:    lui a1, 4112
; GISEL-NEXT:    addi a1, a1, 257
; GISEL-NEXT:    mul a0, a0, a1
; GISEL-NEXT:    srli a0, a0, 24
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end1:
  %r = call i32 @llvm.ctpop(i32 %a)
  ret i32 %r
}

define i32 @abs_i32(i32 %a) nounwind {
; SDAG-LABEL: abs_i32:
; SDAG-NEXT:    srai a1, a0, 31
; SDAG-NEXT:    xor a0, a0, a1
; SDAG-NEXT:    sub a0, a0, a1
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end2:
; GISEL-LABEL: abs_i32:
; GISEL-NEXT:    srai a1, a0, 31
; GISEL-NEXT:    add a0, a0, a1
; GISEL-NEXT:    xor a0, a0, a1
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end2:
  %r = call i32 @llvm.abs(i32 %a, i1 false)
  ret i32 %r
}

define i32 @smin_i32(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: smin_i32:
; CHECK-NEXT:    blt a0, a1, .LBB3_2
; CHECK-NEXT:    mv a0, a1
; CHECK-NEXT:  .LBB3_2:
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end3:
  %r = call i32 @llvm.smin(i32 %a, i32 %b)
  ret i32 %r
}

define i32 @fshl_i32(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: fshl_i32:
; CHECK-NEXT:    sll a2, a0, a1
; CHECK-NEXT:    neg a1, a1
; CHECK-NEXT:    srl a0, a0, a1
; CHECK-NEXT:    or a0, a2, a0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end4:
  %r = call i32 @llvm.fshl(i32 %a, i32 %a, i32 %b)
  ret i32 %r
}
