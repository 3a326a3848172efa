; RUN: %dag -debug-only=isel-dump -filetype=null < %s 2>&1 | FileCheck %s
;
; The first DAG: chains order what touches memory, and glue keeps a call whole.

; CHECK-LABEL: Initial selection DAG: %bb.0 'chains:
; CHECK:       [[A:t[0-9]+]]: i32,ch = load<{{.*}}> t0,
; CHECK:       [[B:t[0-9]+]]: i32,ch = load<{{.*}}> t0,
; CHECK:       [[BOTH:t[0-9]+]]: ch = TokenFactor [[A]]:1, [[B]]:1
; CHECK:       ch = store<{{.*}}> [[BOTH]],
; CHECK:       Optimized lowered
define void @chains(ptr %p, ptr %q) {
  %a = load i32, ptr %p
  %b = load i32, ptr %q
  %sum = add i32 %a, %b
  store i32 %sum, ptr %p
  ret void
}

; CHECK-LABEL: Initial selection DAG: %bb.0 'glue:
; CHECK:       callseq_start
; CHECK:       ch,glue = CopyToReg {{.*}} $x10
; CHECK:       [[CALL:t[0-9]+]]: ch,glue = RISCWISD::CALL {{.*}}@chains{{.*}}, t{{[0-9]+}}:1
; CHECK:       callseq_end [[CALL]], {{.*}}, [[CALL]]:1
; CHECK:       Optimized lowered
define void @glue(ptr %p) {
  call void @chains(ptr %p, ptr %p)
  ret void
}
