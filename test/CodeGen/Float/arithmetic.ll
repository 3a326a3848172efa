; scripts/update-checks writes the checks in this file.
; RUN: %dag -mattr=+f -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,SDAG
; RUN: %global -mattr=+f -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,GISEL
;
; Each operation that F has. Arguments and results stay in integer registers.

define float @fadd(float %a, float %b) nounwind {
; SDAG-LABEL: fadd:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    fadd.s ft0, ft1, ft0
; SDAG-NEXT:    fmv.x.w a0, ft0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end0:
; GISEL-LABEL: fadd:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    fadd.s ft0, ft0, ft1
; GISEL-NEXT:    fmv.x.w a0, ft0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end0:
  %r = fadd float %a, %b
  ret float %r
}

define float @fsub(float %a, float %b) nounwind {
; SDAG-LABEL: fsub:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    fsub.s ft0, ft1, ft0
; SDAG-NEXT:    fmv.x.w a0, ft0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end1:
; GISEL-LABEL: fsub:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    fsub.s ft0, ft0, ft1
; GISEL-NEXT:    fmv.x.w a0, ft0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end1:
  %r = fsub float %a, %b
  ret float %r
}

define float @fmul(float %a, float %b) nounwind {
; SDAG-LABEL: fmul:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    fmul.s ft0, ft1, ft0
; SDAG-NEXT:    fmv.x.w a0, ft0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end2:
; GISEL-LABEL: fmul:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    fmul.s ft0, ft0, ft1
; GISEL-NEXT:    fmv.x.w a0, ft0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end2:
  %r = fmul float %a, %b
  ret float %r
}

define float @fdiv(float %a, float %b) nounwind {
; SDAG-LABEL: fdiv:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    fdiv.s ft0, ft1, ft0
; SDAG-NEXT:    fmv.x.w a0, ft0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end3:
; GISEL-LABEL: fdiv:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    fdiv.s ft0, ft0, ft1
; GISEL-NEXT:    fmv.x.w a0, ft0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end3:
  %r = fdiv float %a, %b
  ret float %r
}

define float @sqrt(float %a) nounwind {
; CHECK-LABEL: sqrt:
; CHECK-NEXT:    fmv.w.x ft0, a0
; CHECK-NEXT:    fsqrt.s ft0, ft0
; CHECK-NEXT:    fmv.x.w a0, ft0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end4:
  %r = call float @llvm.sqrt(float %a)
  ret float %r
}

define float @canonicalize(float %a) nounwind {
; CHECK-LABEL: canonicalize:
; CHECK-NEXT:    fmv.w.x ft0, a0
; CHECK-NEXT:    fmin.s ft0, ft0, ft0
; CHECK-NEXT:    fmv.x.w a0, ft0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end5:
  %r = call float @llvm.canonicalize(float %a)
  ret float %r
}

define float @copysign(float %a, float %b) nounwind {
; SDAG-LABEL: copysign:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    fsgnj.s ft0, ft1, ft0
; SDAG-NEXT:    fmv.x.w a0, ft0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end6:
; GISEL-LABEL: copysign:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    fsgnj.s ft0, ft0, ft1
; GISEL-NEXT:    fmv.x.w a0, ft0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end6:
  %r = call float @llvm.copysign(float %a, float %b)
  ret float %r
}

define float @minnum(float %a, float %b) nounwind {
; SDAG-LABEL: minnum:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    fmin.s ft0, ft1, ft0
; SDAG-NEXT:    fmv.x.w a0, ft0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end7:
; GISEL-LABEL: minnum:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    fmin.s ft0, ft0, ft1
; GISEL-NEXT:    fmv.x.w a0, ft0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end7:
  %r = call float @llvm.minnum(float %a, float %b)
  ret float %r
}

define float @maxnum(float %a, float %b) nounwind {
; SDAG-LABEL: maxnum:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    fmax.s ft0, ft1, ft0
; SDAG-NEXT:    fmv.x.w a0, ft0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end8:
; GISEL-LABEL: maxnum:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    fmax.s ft0, ft0, ft1
; GISEL-NEXT:    fmv.x.w a0, ft0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end8:
  %r = call float @llvm.maxnum(float %a, float %b)
  ret float %r
}

define float @minimumnum(float %a, float %b) nounwind {
; SDAG-LABEL: minimumnum:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    fmin.s ft0, ft1, ft0
; SDAG-NEXT:    fmv.x.w a0, ft0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end9:
; GISEL-LABEL: minimumnum:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    fmin.s ft0, ft0, ft1
; GISEL-NEXT:    fmv.x.w a0, ft0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end9:
  %r = call float @llvm.minimumnum(float %a, float %b)
  ret float %r
}

define float @maximumnum(float %a, float %b) nounwind {
; SDAG-LABEL: maximumnum:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    fmax.s ft0, ft1, ft0
; SDAG-NEXT:    fmv.x.w a0, ft0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end10:
; GISEL-LABEL: maximumnum:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    fmax.s ft0, ft0, ft1
; GISEL-NEXT:    fmv.x.w a0, ft0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end10:
  %r = call float @llvm.maximumnum(float %a, float %b)
  ret float %r
}

define float @negated_magnitude(float %a, float %b) nounwind {
; SDAG-LABEL: negated_magnitude:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    fadd.s ft1, ft1, ft0
; SDAG-NEXT:    fabs.s ft1, ft1
; SDAG-NEXT:    fneg.s ft1, ft1
; SDAG-NEXT:    fdiv.s ft0, ft1, ft0
; SDAG-NEXT:    fmv.x.w a0, ft0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end11:
; GISEL-LABEL: negated_magnitude:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    fadd.s ft0, ft0, ft1
; GISEL-NEXT:    fabs.s ft0, ft0
; GISEL-NEXT:    fneg.s ft0, ft0
; GISEL-NEXT:    fdiv.s ft0, ft0, ft1
; GISEL-NEXT:    fmv.x.w a0, ft0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end11:
  %s = fadd float %a, %b
  %m = call float @llvm.fabs(float %s)
  %n = fneg float %m
  %r = fdiv float %n, %b
  ret float %r
}

define float @fmuladd(float %a, float %b, float %c) nounwind {
; SDAG-LABEL: fmuladd:
; SDAG-NEXT:    fmv.w.x ft0, a2
; SDAG-NEXT:    fmv.w.x ft1, a1
; SDAG-NEXT:    fmv.w.x ft2, a0
; SDAG-NEXT:    fmadd.s ft0, ft2, ft1, ft0
; SDAG-NEXT:    fmv.x.w a0, ft0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end12:
; GISEL-LABEL: fmuladd:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    fmv.w.x ft2, a2
; GISEL-NEXT:    fmadd.s ft0, ft0, ft1, ft2
; GISEL-NEXT:    fmv.x.w a0, ft0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end12:
  %r = call float @llvm.fmuladd(float %a, float %b, float %c)
  ret float %r
}

define float @fmsub(float %a, float %b, float %c) nounwind {
; SDAG-LABEL: fmsub:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a2
; SDAG-NEXT:    fadd.s ft1, ft1, ft0
; SDAG-NEXT:    fmv.w.x ft2, a0
; SDAG-NEXT:    fmsub.s ft0, ft2, ft0, ft1
; SDAG-NEXT:    fmv.x.w a0, ft0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end13:
; GISEL-LABEL: fmsub:
; GISEL-NEXT:    fmv.w.x ft0, a2
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    fadd.s ft0, ft0, ft1
; GISEL-NEXT:    fmv.w.x ft2, a0
; GISEL-NEXT:    fmsub.s ft0, ft2, ft1, ft0
; GISEL-NEXT:    fmv.x.w a0, ft0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end13:
  %z = fadd float %c, %b
  %nc = fneg float %z
  %r = call float @llvm.fma(float %a, float %b, float %nc)
  ret float %r
}

define float @fnmsub(float %a, float %b, float %c) nounwind {
; SDAG-LABEL: fnmsub:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    fadd.s ft1, ft1, ft0
; SDAG-NEXT:    fmv.w.x ft2, a2
; SDAG-NEXT:    fnmsub.s ft0, ft1, ft0, ft2
; SDAG-NEXT:    fmv.x.w a0, ft0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end14:
; GISEL-LABEL: fnmsub:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    fadd.s ft0, ft0, ft1
; GISEL-NEXT:    fmv.w.x ft2, a2
; GISEL-NEXT:    fnmsub.s ft0, ft0, ft1, ft2
; GISEL-NEXT:    fmv.x.w a0, ft0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end14:
  %x = fadd float %a, %b
  %na = fneg float %x
  %r = call float @llvm.fma(float %na, float %b, float %c)
  ret float %r
}

define float @fnmadd(float %a, float %b, float %c) nounwind {
; SDAG-LABEL: fnmadd:
; SDAG-NEXT:    fmv.w.x ft0, a2
; SDAG-NEXT:    fmv.w.x ft1, a1
; SDAG-NEXT:    fmv.w.x ft2, a0
; SDAG-NEXT:    fadd.s ft2, ft2, ft1
; SDAG-NEXT:    fadd.s ft0, ft0, ft1
; SDAG-NEXT:    fnmadd.s ft0, ft2, ft1, ft0
; SDAG-NEXT:    fmv.x.w a0, ft0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end15:
; GISEL-LABEL: fnmadd:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    fadd.s ft0, ft0, ft1
; GISEL-NEXT:    fmv.w.x ft2, a2
; GISEL-NEXT:    fadd.s ft2, ft2, ft1
; GISEL-NEXT:    fnmadd.s ft0, ft0, ft1, ft2
; GISEL-NEXT:    fmv.x.w a0, ft0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end15:
  %x = fadd float %a, %b
  %na = fneg float %x
  %z = fadd float %c, %b
  %nc = fneg float %z
  %r = call float @llvm.fma(float %na, float %b, float %nc)
  ret float %r
}

define float @second_factor_negated(float %a, float %b, float %c) nounwind {
; SDAG-LABEL: second_factor_negated:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    fadd.s ft1, ft1, ft0
; SDAG-NEXT:    fmv.w.x ft2, a2
; SDAG-NEXT:    fnmsub.s ft0, ft1, ft0, ft2
; SDAG-NEXT:    fnmadd.s ft0, ft1, ft2, ft0
; SDAG-NEXT:    fmv.x.w a0, ft0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end16:
; GISEL-LABEL: second_factor_negated:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    fadd.s ft0, ft0, ft1
; GISEL-NEXT:    fmv.w.x ft2, a2
; GISEL-NEXT:    fnmsub.s ft1, ft0, ft1, ft2
; GISEL-NEXT:    fnmadd.s ft0, ft0, ft2, ft1
; GISEL-NEXT:    fmv.x.w a0, ft0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end16:
  %x = fadd float %a, %b
  %nx = fneg float %x
  %y = call float @llvm.fma(float %b, float %nx, float %c)
  %ny = fneg float %y
  %r = call float @llvm.fma(float %c, float %nx, float %ny)
  ret float %r
}

define i32 @fptosi(float %a) nounwind {
; CHECK-LABEL: fptosi:
; CHECK-NEXT:    fmv.w.x ft0, a0
; CHECK-NEXT:    fcvt.w.s a0, ft0, rtz
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end17:
  %r = fptosi float %a to i32
  ret i32 %r
}

define i32 @fptoui(float %a) nounwind {
; CHECK-LABEL: fptoui:
; CHECK-NEXT:    fmv.w.x ft0, a0
; CHECK-NEXT:    fcvt.wu.s a0, ft0, rtz
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end18:
  %r = fptoui float %a to i32
  ret i32 %r
}

define float @sitofp(i32 %a) nounwind {
; CHECK-LABEL: sitofp:
; CHECK-NEXT:    fcvt.s.w ft0, a0
; CHECK-NEXT:    fmv.x.w a0, ft0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end19:
  %r = sitofp i32 %a to float
  ret float %r
}

define float @uitofp(i32 %a) nounwind {
; CHECK-LABEL: uitofp:
; CHECK-NEXT:    fcvt.s.wu ft0, a0
; CHECK-NEXT:    fmv.x.w a0, ft0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end20:
  %r = uitofp i32 %a to float
  ret float %r
}

define float @constants(float %a) nounwind {
; CHECK-LABEL: constants:
; CHECK-NEXT:    fmv.w.x ft0, a0
; CHECK-NEXT:    fmv.w.x ft1, zero
; CHECK-NEXT:    fadd.s ft0, ft0, ft1
; CHECK-NEXT:    lui a0, 261120
; CHECK-NEXT:    fmv.w.x ft1, a0
; CHECK-NEXT:    fmul.s ft0, ft0, ft1
; CHECK-NEXT:    fmv.x.w a0, ft0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end21:
  %s = fadd float %a, 0.0
  %r = fmul float %s, 1.5
  ret float %r
}

; What F lacks is still a call.
define float @frem(float %a, float %b) nounwind {
; SDAG-LABEL: frem:
; SDAG-NEXT:    addi sp, sp, -16
; SDAG-NEXT:    sw ra, 12(sp)
; SDAG-NEXT:    call fmodf
; SDAG-NEXT:    lw ra, 12(sp)
; SDAG-NEXT:    addi sp, sp, 16
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end22:
; GISEL-LABEL: frem:
; GISEL-NEXT:    tail fmodf
; GISEL-NEXT:  .Lfunc_end22:
  %r = frem float %a, %b
  ret float %r
}

define i64 @to_i64(float %a) nounwind {
; CHECK-LABEL: to_i64:
; CHECK-NEXT:    addi sp, sp, -16
; CHECK-NEXT:    sw ra, 12(sp)
; CHECK-NEXT:    call __fixsfdi
; CHECK-NEXT:    lw ra, 12(sp)
; CHECK-NEXT:    addi sp, sp, 16
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end23:
  %r = fptosi float %a to i64
  ret i64 %r
}
