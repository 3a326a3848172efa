; scripts/update-checks writes the checks in this file.
; RUN: %dag -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,SDAG
; RUN: %global -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,GISEL
;
; Calls and tail calls: of a function, of a pointer and of the runtime library.

declare void @callee()

define void @direct() nounwind {
; CHECK-LABEL: direct:
; CHECK-NEXT:    addi sp, sp, -16
; CHECK-NEXT:    sw ra, 12(sp)
; CHECK-NEXT:    call callee
; CHECK-NEXT:    lw ra, 12(sp)
; CHECK-NEXT:    addi sp, sp, 16
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end0:
  call void @callee()
  ret void
}

define void @indirect(ptr %f) nounwind {
; CHECK-LABEL: indirect:
; CHECK-NEXT:    addi sp, sp, -16
; CHECK-NEXT:    sw ra, 12(sp)
; CHECK-NEXT:    jalr a0
; CHECK-NEXT:    lw ra, 12(sp)
; CHECK-NEXT:    addi sp, sp, 16
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end1:
  call void %f()
  ret void
}

define void @tail() nounwind {
; CHECK-LABEL: tail:
; CHECK-NEXT:    tail callee
; CHECK-NEXT:  .Lfunc_end2:
  tail call void @callee()
  ret void
}

define void @tail_indirect(ptr %f) nounwind {
; CHECK-LABEL: tail_indirect:
; CHECK-NEXT:    jr a0
; CHECK-NEXT:  .Lfunc_end3:
  tail call void %f()
  ret void
}

define float @runtime(float %a, float %b) nounwind {
; SDAG-LABEL: runtime:
; SDAG-NEXT:    addi sp, sp, -16
; SDAG-NEXT:    sw ra, 12(sp)
; SDAG-NEXT:    call __addsf3
; SDAG-NEXT:    lw ra, 12(sp)
; SDAG-NEXT:    addi sp, sp, 16
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end4:
; GISEL-LABEL: runtime:
; GISEL-NEXT:    tail __addsf3
; GISEL-NEXT:  .Lfunc_end4:
  %r = fadd float %a, %b
  ret float %r
}

define void @tail_runtime(ptr %to, ptr %from, i32 %size) nounwind {
; CHECK-LABEL: tail_runtime:
; CHECK-NEXT:    tail memcpy
; CHECK-NEXT:  .Lfunc_end5:
  tail call void @llvm.memcpy(ptr %to, ptr %from, i32 %size, i1 false)
  ret void
}
