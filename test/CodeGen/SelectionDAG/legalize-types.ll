; RUN: %dag -debug-only=isel-dump -filetype=null < %s 2>&1 | FileCheck %s
;
; Type legalization leaves nothing but i32.

; CHECK-LABEL: Optimized lowered selection DAG: %bb.0 'promote:
; CHECK:       i8 = udiv
; CHECK-LABEL: Type-legalized selection DAG: %bb.0 'promote:
; CHECK:       [[A:t[0-9]+]]: i32 = and {{.*}}<255>
; CHECK:       [[B:t[0-9]+]]: i32 = and {{.*}}<255>
; CHECK:       i32 = udiv [[A]], [[B]]
; CHECK:       Optimized type-legalized
define i8 @promote(i8 %a, i8 %b) {
  %r = udiv i8 %a, %b
  ret i8 %r
}

; CHECK-LABEL: Optimized lowered selection DAG: %bb.0 'expand:
; CHECK:       i64 = add
; CHECK-LABEL: Type-legalized selection DAG: %bb.0 'expand:
; CHECK:       [[LOW:t[0-9]+]]: i32 = add
; CHECK:       [[CARRY:t[0-9]+]]: i32 = setcc [[LOW]], {{.*}} setult
; CHECK:       i32 = add {{.*}}, [[CARRY]]
; CHECK:       Optimized type-legalized
define i64 @expand(i64 %a, i64 %b) {
  %r = add i64 %a, %b
  ret i64 %r
}

; CHECK-LABEL: Optimized lowered selection DAG: %bb.0 'soften:
; CHECK:       f32 = fadd
; CHECK-LABEL: Type-legalized selection DAG: %bb.0 'soften:
; CHECK-NOT:   f32 =
; CHECK:       RISCWISD::CALL {{.*}}'__addsf3'
; CHECK:       Optimized type-legalized
define float @soften(float %a, float %b) {
  %r = fadd float %a, %b
  ret float %r
}
