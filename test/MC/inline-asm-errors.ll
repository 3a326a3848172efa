; Both selectors refuse a statement that cannot work, and say why.
; RUN: split-file %s %t
; DEFINE: %{case} =
; DEFINE: %{check} = %status 1 %dag %t/%{case} -o - 2>&1 | FileCheck %t/%{case} \
; DEFINE:   && %status 1 %global %t/%{case} -o - 2>&1 | FileCheck %t/%{case}
; REDEFINE: %{case} = range
; RUN: %{check}
; REDEFINE: %{case} = constant
; RUN: %{check}
; REDEFINE: %{case} = constraint
; RUN: %{check}
; REDEFINE: %{case} = text
; RUN: %{check}
; REDEFINE: %{case} = register
; RUN: %{check}

;--- range
; CHECK: error: {{.*}}constraint 'I'
define void @f() {
  call void asm sideeffect "addi a0, a0, $0", "I"(i32 2048)
  ret void
}
;--- constant
; CHECK: error: {{.*}}constraint 'i'
define void @f(i32 %x) {
  call void asm sideeffect "li a0, $0", "i"(i32 %x)
  ret void
}
;--- constraint
; CHECK: error: {{.*}}constraint 'q'
define i32 @f() {
  %x = call i32 asm "li $0, 1", "=q"()
  ret i32 %x
}
;--- text
; CHECK: error: {{.*}}unknown instruction 'frobnicate'
define void @f() {
  call void asm sideeffect "frobnicate a0", ""()
  ret void
}
;--- register
; CHECK: error: 'a0' cannot hold a global variable
define i32 @f() {
  %x = call i32 @llvm.read_register.i32(metadata !{!"a0"})
  ret i32 %x
}
