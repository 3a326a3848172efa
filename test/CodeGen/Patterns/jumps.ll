; scripts/update-checks writes the checks in this file.
; RUN: %dag -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,SDAG
; RUN: %global -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,GISEL
;
; Jumps, jump tables and traps.

define void @forever() nounwind {
; CHECK-LABEL: forever:
; CHECK-NEXT:  .LBB0_1:
; CHECK-NEXT:    j .LBB0_1
; CHECK-NEXT:  .Lfunc_end0:
  br label %loop
loop:
  br label %loop
}

define i32 @indirect(ptr %to) nounwind {
; CHECK-LABEL: indirect:
; CHECK-NEXT:    jr a0
; CHECK-NEXT:  .LBB1_1:
; CHECK-NEXT:    li a0, 1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .LBB1_2:
; CHECK-NEXT:    li a0, 2
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end1:
  indirectbr ptr %to, [label %one, label %two]
one:
  ret i32 1
two:
  ret i32 2
}

define i32 @jump_table(i32 %key) nounwind {
; SDAG-LABEL: jump_table:
; SDAG-NEXT:    li a1, 4
; SDAG-NEXT:    bltu a1, a0, .LBB2_7
; SDAG-NEXT:    slli a0, a0, 2
; SDAG-NEXT:    lui a1, %hi(.LJTI2_0)
; SDAG-NEXT:    addi a1, a1, %lo(.LJTI2_0)
; SDAG-NEXT:    add a0, a1, a0
; SDAG-NEXT:    lw a0, 0(a0)
; SDAG-NEXT:    jr a0
; SDAG-NEXT:  .LBB2_2:
; SDAG-NEXT:    li a0, 10
; SDAG-NEXT:    ret
; SDAG-NEXT:  .LBB2_3:
; SDAG-NEXT:    li a0, 14
; SDAG-NEXT:    ret
; SDAG-NEXT:  .LBB2_4:
; SDAG-NEXT:    li a0, 12
; SDAG-NEXT:    ret
; SDAG-NEXT:  .LBB2_5:
; SDAG-NEXT:    li a0, 13
; SDAG-NEXT:    ret
; SDAG-NEXT:  .LBB2_6:
; SDAG-NEXT:    li a0, 11
; SDAG-NEXT:    ret
; SDAG-NEXT:  .LBB2_7:
; SDAG-NEXT:    li a0, -1
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end2:
; GISEL-LABEL: jump_table:
; GISEL-NEXT:    li a1, 4
; GISEL-NEXT:    bltu a1, a0, .LBB2_7
; GISEL-NEXT:    lui a1, %hi(.LJTI2_0)
; GISEL-NEXT:    addi a1, a1, %lo(.LJTI2_0)
; GISEL-NEXT:    slli a0, a0, 2
; GISEL-NEXT:    add a0, a1, a0
; GISEL-NEXT:    lw a0, 0(a0)
; GISEL-NEXT:    jr a0
; GISEL-NEXT:  .LBB2_2:
; GISEL-NEXT:    li a0, 10
; GISEL-NEXT:    ret
; GISEL-NEXT:  .LBB2_3:
; GISEL-NEXT:    li a0, 14
; GISEL-NEXT:    ret
; GISEL-NEXT:  .LBB2_4:
; GISEL-NEXT:    li a0, 12
; GISEL-NEXT:    ret
; GISEL-NEXT:  .LBB2_5:
; GISEL-NEXT:    li a0, 13
; GISEL-NEXT:    ret
; GISEL-NEXT:  .LBB2_6:
; GISEL-NEXT:    li a0, 11
; GISEL-NEXT:    ret
; GISEL-NEXT:  .LBB2_7:
; GISEL-NEXT:    li a0, -1
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end2:
  switch i32 %key, label %other [
    i32 0, label %case0
    i32 1, label %case1
    i32 2, label %case2
    i32 3, label %case3
    i32 4, label %case4
  ]
case0:
  ret i32 10
case1:
  ret i32 11
case2:
  ret i32 12
case3:
  ret i32 13
case4:
  ret i32 14
other:
  ret i32 -1
}

define void @trap() nounwind {
; CHECK-LABEL: trap:
; CHECK-NEXT:    unimp
; CHECK-NEXT:  .Lfunc_end3:
  call void @llvm.trap()
  unreachable
}

define void @debugtrap() nounwind {
; CHECK-LABEL: debugtrap:
; CHECK-NEXT:    ebreak
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end4:
  call void @llvm.debugtrap()
  ret void
}
