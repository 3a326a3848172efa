; scripts/update-checks writes the checks in this file.
; RUN: %dag -mattr=+f -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,SDAG
; RUN: %global -mattr=+f -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,GISEL
;
; Floats that are loaded, stored, chosen and kept.

@g = global float 0.0
declare void @other()

define void @update_global(ptr %p) nounwind {
; CHECK-LABEL: update_global:
; CHECK-NEXT:    flw ft0, 12(a0)
; CHECK-NEXT:    lui a0, %hi(g)
; CHECK-NEXT:    flw ft1, %lo(g)(a0)
; CHECK-NEXT:    fadd.s ft0, ft0, ft1
; CHECK-NEXT:    fsw ft0, %lo(g)(a0)
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end0:
  %q = getelementptr float, ptr %p, i32 3
  %a = load float, ptr %q
  %b = load float, ptr @g
  %r = fadd float %a, %b
  store float %r, ptr @g
  ret void
}

; The DAG goes by the type. GlobalISel sees only a word that is moved.
define void @only_moved(ptr %p, ptr %q) nounwind {
; SDAG-LABEL: only_moved:
; SDAG-NEXT:    flw ft0, 0(a0)
; SDAG-NEXT:    fsw ft0, 0(a1)
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end1:
; GISEL-LABEL: only_moved:
; GISEL-NEXT:    lw a0, 0(a0)
; GISEL-NEXT:    sw a0, 0(a1)
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end1:
  %a = load float, ptr %p
  store float %a, ptr %q
  ret void
}

define float @select(float %a, float %b) nounwind {
; SDAG-LABEL: select:
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    fadd.s ft1, ft1, ft0
; SDAG-NEXT:    flt.s a0, ft1, ft0
; SDAG-NEXT:    bnez a0, .LBB2_2
; SDAG-NEXT:    fmv.s ft1, ft0
; SDAG-NEXT:  .LBB2_2:
; SDAG-NEXT:    fmv.x.w a0, ft1
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end2:
; GISEL-LABEL: select:
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    fadd.s ft0, ft0, ft1
; GISEL-NEXT:    flt.s a0, ft0, ft1
; GISEL-NEXT:    bnez a0, .LBB2_2
; GISEL-NEXT:    fmv.s ft0, ft1
; GISEL-NEXT:  .LBB2_2:
; GISEL-NEXT:    fmv.x.w a0, ft0
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end2:
  %s = fadd float %a, %b
  %c = fcmp olt float %s, %b
  %r = select i1 %c, float %s, float %b
  ret float %r
}

; A call keeps no floating-point register.
define float @across_call(float %a, float %b) nounwind {
; SDAG-LABEL: across_call:
; SDAG-NEXT:    addi sp, sp, -16
; SDAG-NEXT:    sw ra, 12(sp)
; SDAG-NEXT:    fmv.w.x ft0, a1
; SDAG-NEXT:    fmv.w.x ft1, a0
; SDAG-NEXT:    fadd.s ft0, ft1, ft0
; SDAG-NEXT:    fsw ft0, 8(sp)
; SDAG-NEXT:    lui a0, %hi(g)
; SDAG-NEXT:    fsw ft0, %lo(g)(a0)
; SDAG-NEXT:    call other
; SDAG-NEXT:    flw ft0, 8(sp)
; SDAG-NEXT:    fmul.s ft0, ft0, ft0
; SDAG-NEXT:    fmv.x.w a0, ft0
; SDAG-NEXT:    lw ra, 12(sp)
; SDAG-NEXT:    addi sp, sp, 16
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end3:
; GISEL-LABEL: across_call:
; GISEL-NEXT:    addi sp, sp, -16
; GISEL-NEXT:    sw ra, 12(sp)
; GISEL-NEXT:    fmv.w.x ft0, a0
; GISEL-NEXT:    fmv.w.x ft1, a1
; GISEL-NEXT:    fadd.s ft0, ft0, ft1
; GISEL-NEXT:    fsw ft0, 8(sp)
; GISEL-NEXT:    lui a0, %hi(g)
; GISEL-NEXT:    fsw ft0, %lo(g)(a0)
; GISEL-NEXT:    call other
; GISEL-NEXT:    flw ft0, 8(sp)
; GISEL-NEXT:    fmul.s ft0, ft0, ft0
; GISEL-NEXT:    fmv.x.w a0, ft0
; GISEL-NEXT:    lw ra, 12(sp)
; GISEL-NEXT:    addi sp, sp, 16
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end3:
  %s = fadd float %a, %b
  store volatile float %s, ptr @g
  call void @other()
  %r = fmul float %s, %s
  ret float %r
}

define float @inline_asm(float %a) nounwind {
; CHECK-LABEL: inline_asm:
; CHECK-NEXT:    fmv.w.x ft1, a0
; CHECK-NEXT:    #APP
; CHECK-NEXT:    fsqrt.s ft1, ft1
; CHECK-NEXT:    #NO_APP
; CHECK-NEXT:    fmv.x.w a0, ft1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end4:
  %r = call float asm "fsqrt.s $0, $1", "=f,f,~{f0}"(float %a)
  ret float %r
}
