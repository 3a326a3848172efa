; RUN: %dag -debug-only=isel-dump -filetype=null < %s 2>&1 | FileCheck %s
;
; One case of each action in the table of RISCWISelLowering.cpp.

; CHECK-LABEL: Type-legalized selection DAG: %bb.0 'promote:
; CHECK:       load<{{.*}}zext from i1>
; CHECK-LABEL: Legalized selection DAG: %bb.0 'promote:
; CHECK:       load<{{.*}}zext from i8>
; CHECK:       Optimized legalized
define i32 @promote(ptr %p) {
  %bit = load i1, ptr %p
  %r = zext i1 %bit to i32
  ret i32 %r
}

; CHECK-LABEL: Type-legalized selection DAG: %bb.0 'expand:
; CHECK:       i32 = sign_extend_inreg
; CHECK-LABEL: Legalized selection DAG: %bb.0 'expand:
; CHECK:       [[UP:t[0-9]+]]: i32 = shl {{.*}}<24>
; CHECK:       i32 = sra [[UP]], Constant:i32<24>
; CHECK:       Optimized legalized
define i32 @expand(i8 %a) {
  %r = sext i8 %a to i32
  ret i32 %r
}

; CHECK-LABEL: Type-legalized selection DAG: %bb.0 'libcall:
; CHECK:       i32 = sdiv
; CHECK-LABEL: Legalized selection DAG: %bb.0 'libcall:
; CHECK:       RISCWISD::{{CALL|TAIL}} {{.*}}'__divsi3'
; CHECK:       Optimized legalized
define i32 @libcall(i32 %a, i32 %b) "target-features"="-m" {
  %r = sdiv i32 %a, %b
  ret i32 %r
}

@g = global i32 0

; CHECK-LABEL: Type-legalized selection DAG: %bb.0 'custom:
; CHECK-NOT:   RISCWISD::ADDRESS
; CHECK-LABEL: Legalized selection DAG: %bb.0 'custom:
; CHECK:       RISCWISD::ADDRESS TargetGlobalAddress:i32<ptr @g>
; CHECK:       Optimized legalized
define ptr @custom() {
  ret ptr @g
}
