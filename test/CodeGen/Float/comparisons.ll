; scripts/update-checks writes the checks in this file.
; RUN: %dag -mattr=+f -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,SDAG
; RUN: %global -mattr=+f -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,GISEL
;
; Every comparison is made of feq.s, flt.s and fle.s.

define i1 @oeq(float %a, float %b) nounwind {
; SDAG-LABEL: oeq:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    feq.s a0, ft1, ft0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end0:
; GISEL-LABEL: oeq:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    feq.s a0, ft0, ft1
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end0:
  %r = fcmp oeq float %a, %b
  ret i1 %r
}

define i1 @une(float %a, float %b) nounwind {
; SDAG-LABEL: une:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    feq.s a0, ft1, ft0
; SDAG-NEXT:    xori a0, a0, 1
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end1:
; GISEL-LABEL: une:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    feq.s a0, ft0, ft1
; GISEL-NEXT:    xori a0, a0, 1
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end1:
  %r = fcmp une float %a, %b
  ret i1 %r
}

define i1 @olt(float %a, float %b) nounwind {
; SDAG-LABEL: olt:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    flt.s a0, ft1, ft0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end2:
; GISEL-LABEL: olt:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    flt.s a0, ft0, ft1
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end2:
  %r = fcmp olt float %a, %b
  ret i1 %r
}

define i1 @uge(float %a, float %b) nounwind {
; SDAG-LABEL: uge:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    flt.s a0, ft1, ft0
; SDAG-NEXT:    xori a0, a0, 1
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end3:
; GISEL-LABEL: uge:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    flt.s a0, ft0, ft1
; GISEL-NEXT:    xori a0, a0, 1
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end3:
  %r = fcmp uge float %a, %b
  ret i1 %r
}

define i1 @ole(float %a, float %b) nounwind {
; SDAG-LABEL: ole:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    fle.s a0, ft1, ft0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end4:
; GISEL-LABEL: ole:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    fle.s a0, ft0, ft1
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end4:
  %r = fcmp ole float %a, %b
  ret i1 %r
}

define i1 @ugt(float %a, float %b) nounwind {
; SDAG-LABEL: ugt:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    fle.s a0, ft1, ft0
; SDAG-NEXT:    xori a0, a0, 1
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end5:
; GISEL-LABEL: ugt:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    fle.s a0, ft0, ft1
; GISEL-NEXT:    xori a0, a0, 1
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end5:
  %r = fcmp ugt float %a, %b
  ret i1 %r
}

define i1 @ogt(float %a, float %b) nounwind {
; CHECK-LABEL: ogt:
; CHECK-NEXT:    fmv.w.x ft0, a0
; CHECK-NEXT:    fmv.w.x ft1, a1
; CHECK-NEXT:    flt.s a0, ft1, ft0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end6:
  %r = fcmp ogt float %a, %b
  ret i1 %r
}

define i1 @ule(float %a, float %b) nounwind {
; CHECK-LABEL: ule:
; CHECK-NEXT:    fmv.w.x ft0, a0
; CHECK-NEXT:    fmv.w.x ft1, a1
; CHECK-NEXT:    flt.s a0, ft1, ft0
; CHECK-NEXT:    xori a0, a0, 1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end7:
  %r = fcmp ule float %a, %b
  ret i1 %r
}

define i1 @oge(float %a, float %b) nounwind {
; CHECK-LABEL: oge:
; CHECK-NEXT:    fmv.w.x ft0, a0
; CHECK-NEXT:    fmv.w.x ft1, a1
; CHECK-NEXT:    fle.s a0, ft1, ft0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end8:
  %r = fcmp oge float %a, %b
  ret i1 %r
}

define i1 @ult(float %a, float %b) nounwind {
; CHECK-LABEL: ult:
; CHECK-NEXT:    fmv.w.x ft0, a0
; CHECK-NEXT:    fmv.w.x ft1, a1
; CHECK-NEXT:    fle.s a0, ft1, ft0
; CHECK-NEXT:    xori a0, a0, 1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end9:
  %r = fcmp ult float %a, %b
  ret i1 %r
}

define i1 @one(float %a, float %b) nounwind {
; CHECK-LABEL: one:
; CHECK-NEXT:    fmv.w.x ft0, a0
; CHECK-NEXT:    fmv.w.x ft1, a1
; CHECK-NEXT:    flt.s a0, ft1, ft0
; CHECK-NEXT:    flt.s a1, ft0, ft1
; CHECK-NEXT:    or a0, a1, a0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end10:
  %r = fcmp one float %a, %b
  ret i1 %r
}

define i1 @ueq(float %a, float %b) nounwind {
; CHECK-LABEL: ueq:
; CHECK-NEXT:    fmv.w.x ft0, a0
; CHECK-NEXT:    fmv.w.x ft1, a1
; CHECK-NEXT:    flt.s a0, ft1, ft0
; CHECK-NEXT:    flt.s a1, ft0, ft1
; CHECK-NEXT:    or a0, a1, a0
; CHECK-NEXT:    xori a0, a0, 1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end11:
  %r = fcmp ueq float %a, %b
  ret i1 %r
}

define i1 @ord(float %a, float %b) nounwind {
; CHECK-LABEL: ord:
; CHECK-NEXT:    fmv.w.x ft0, a0
; CHECK-NEXT:    fmv.w.x ft1, a1
; CHECK-NEXT:    feq.s a0, ft1, ft1
; CHECK-NEXT:    feq.s a1, ft0, ft0
; CHECK-NEXT:    and a0, a1, a0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end12:
  %r = fcmp ord float %a, %b
  ret i1 %r
}

define i1 @uno(float %a, float %b) nounwind {
; CHECK-LABEL: uno:
; CHECK-NEXT:    fmv.w.x ft0, a0
; CHECK-NEXT:    fmv.w.x ft1, a1
; CHECK-NEXT:    feq.s a0, ft1, ft1
; CHECK-NEXT:    feq.s a1, ft0, ft0
; CHECK-NEXT:    and a0, a1, a0
; CHECK-NEXT:    xori a0, a0, 1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end13:
  %r = fcmp uno float %a, %b
  ret i1 %r
}

define i1 @oeq_no_nans(float nofpclass(nan) %a, float nofpclass(nan) %b) nounwind {
; SDAG-LABEL: oeq_no_nans:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    feq.s a0, ft1, ft0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end14:
; GISEL-LABEL: oeq_no_nans:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    feq.s a0, ft0, ft1
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end14:
  %r = fcmp nnan oeq float %a, %b
  ret i1 %r
}

define i1 @une_no_nans(float nofpclass(nan) %a, float nofpclass(nan) %b) nounwind {
; SDAG-LABEL: une_no_nans:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    feq.s a0, ft1, ft0
; SDAG-NEXT:    xori a0, a0, 1
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end15:
; GISEL-LABEL: une_no_nans:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    feq.s a0, ft0, ft1
; GISEL-NEXT:    xori a0, a0, 1
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end15:
  %r = fcmp nnan une float %a, %b
  ret i1 %r
}

define i1 @olt_no_nans(float nofpclass(nan) %a, float nofpclass(nan) %b) nounwind {
; SDAG-LABEL: olt_no_nans:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    flt.s a0, ft1, ft0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end16:
; GISEL-LABEL: olt_no_nans:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    flt.s a0, ft0, ft1
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end16:
  %r = fcmp nnan olt float %a, %b
  ret i1 %r
}

define i1 @ole_no_nans(float nofpclass(nan) %a, float nofpclass(nan) %b) nounwind {
; SDAG-LABEL: ole_no_nans:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    fle.s a0, ft1, ft0
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end17:
; GISEL-LABEL: ole_no_nans:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    fle.s a0, ft0, ft1
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end17:
  %r = fcmp nnan ole float %a, %b
  ret i1 %r
}

define i1 @ogt_no_nans(float nofpclass(nan) %a, float nofpclass(nan) %b) nounwind {
; CHECK-LABEL: ogt_no_nans:
; CHECK-NEXT:    fmv.w.x ft0, a0
; CHECK-NEXT:    fmv.w.x ft1, a1
; CHECK-NEXT:    flt.s a0, ft1, ft0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end18:
  %r = fcmp nnan ogt float %a, %b
  ret i1 %r
}

define i1 @oge_no_nans(float nofpclass(nan) %a, float nofpclass(nan) %b) nounwind {
; CHECK-LABEL: oge_no_nans:
; CHECK-NEXT:    fmv.w.x ft0, a0
; CHECK-NEXT:    fmv.w.x ft1, a1
; CHECK-NEXT:    fle.s a0, ft1, ft0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end19:
  %r = fcmp nnan oge float %a, %b
  ret i1 %r
}

define i1 @ord_itself(float %a) nounwind {
; CHECK-LABEL: ord_itself:
; CHECK-NEXT:    fmv.w.x ft0, a0
; CHECK-NEXT:    fmul.s ft0, ft0, ft0
; CHECK-NEXT:    feq.s a0, ft0, ft0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end20:
  %s = fmul float %a, %a
  %r = fcmp ord float %s, %s
  ret i1 %r
}

define i1 @uno_itself(float %a) nounwind {
; CHECK-LABEL: uno_itself:
; CHECK-NEXT:    fmv.w.x ft0, a0
; CHECK-NEXT:    fmul.s ft0, ft0, ft0
; CHECK-NEXT:    feq.s a0, ft0, ft0
; CHECK-NEXT:    xori a0, a0, 1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end21:
  %s = fmul float %a, %a
  %r = fcmp uno float %s, %s
  ret i1 %r
}
