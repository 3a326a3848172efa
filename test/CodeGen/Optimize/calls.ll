; scripts/update-checks writes the checks in this file.
; REQUIRES: optimize
; RUN: %dag -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,SDAG
; RUN: %global -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,GISEL
;
; The rules for functions that call others, each followed by a case that it must
; leave alone.

declare i32 @use(i32)
declare void @say(ptr)

; skip_saves
define void @never_returns(i32 %n) noreturn nounwind {
; CHECK-LABEL: never_returns:
; CHECK-NEXT:    addi sp, sp, -16
; CHECK-NEXT:    sw ra, 12(sp)
; CHECK-NEXT:    mv s0, a0
; CHECK-NEXT:    call use
; CHECK-NEXT:    mv a0, s0
; CHECK-NEXT:    call use
; CHECK-NEXT:  .Lfunc_end0:
  call i32 @use(i32 %n)
  call i32 @use(i32 %n)
  unreachable
}

; An unwinder may need the caller's registers.
define void @may_be_unwound(i32 %n) noreturn uwtable nounwind {
; CHECK-LABEL: may_be_unwound:
; CHECK-NEXT:    .cfi_startproc
; CHECK-NEXT:    addi sp, sp, -16
; CHECK-NEXT:    .cfi_def_cfa_offset 16
; CHECK-NEXT:    sw ra, 12(sp)
; CHECK-NEXT:    .cfi_offset ra, -4
; CHECK-NEXT:    sw s0, 8(sp)
; CHECK-NEXT:    .cfi_offset s0, -8
; CHECK-NEXT:    mv s0, a0
; CHECK-NEXT:    call use
; CHECK-NEXT:    mv a0, s0
; CHECK-NEXT:    call use
; CHECK-NEXT:  .Lfunc_end1:
  call i32 @use(i32 %n)
  call i32 @use(i32 %n)
  unreachable
}

; split_early_exit
define i32 @early_exit(i32 %n) nounwind {
; CHECK-LABEL: early_exit:
; CHECK-NEXT:    li a1, 2
; CHECK-NEXT:    blt a0, a1, .LBB2_2
; CHECK-NEXT:    addi sp, sp, -16
; CHECK-NEXT:    sw ra, 12(sp)
; CHECK-NEXT:    sw s0, 8(sp)
; CHECK-NEXT:    mv s0, a0
; CHECK-NEXT:    call use
; CHECK-NEXT:    add a0, a0, s0
; CHECK-NEXT:    lw s0, 8(sp)
; CHECK-NEXT:    lw ra, 12(sp)
; CHECK-NEXT:    addi sp, sp, 16
; CHECK-NEXT:  .LBB2_2:
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end2:
entry:
  %small = icmp slt i32 %n, 2
  br i1 %small, label %done, label %work
work:
  %other = call i32 @use(i32 %n)
  %sum = add i32 %other, %n
  br label %done
done:
  %result = phi i32 [ %n, %entry ], [ %sum, %work ]
  ret i32 %result
}

; The table leads to the return, which must therefore stay one block.
define void @exit_by_table(i32 %n, ptr %p) nounwind {
; SDAG-LABEL: exit_by_table:
; SDAG-NEXT:    addi sp, sp, -16
; SDAG-NEXT:    sw ra, 12(sp)
; SDAG-NEXT:    sw s0, 8(sp)
; SDAG-NEXT:    sw s1, 4(sp)
; SDAG-NEXT:    mv s0, a1
; SDAG-NEXT:    li a1, 5
; SDAG-NEXT:    bltu a1, a0, .LBB3_5
; SDAG-NEXT:    slli a1, a0, 2
; SDAG-NEXT:    lui a2, %hi(.LJTI3_0)
; SDAG-NEXT:    addi a2, a2, %lo(.LJTI3_0)
; SDAG-NEXT:    add a1, a2, a1
; SDAG-NEXT:    lw a1, 0(a1)
; SDAG-NEXT:    jr a1
; SDAG-NEXT:  .LBB3_2:
; SDAG-NEXT:    call use
; SDAG-NEXT:    sw a0, 0(s0)
; SDAG-NEXT:    j .LBB3_5
; SDAG-NEXT:  .LBB3_3:
; SDAG-NEXT:    sb zero, 0(s0)
; SDAG-NEXT:    j .LBB3_5
; SDAG-NEXT:  .LBB3_4:
; SDAG-NEXT:    mv s1, a0
; SDAG-NEXT:    mv a0, s0
; SDAG-NEXT:    call say
; SDAG-NEXT:    sw s1, 0(s0)
; SDAG-NEXT:  .LBB3_5:
; SDAG-NEXT:    lw s1, 4(sp)
; SDAG-NEXT:    lw s0, 8(sp)
; SDAG-NEXT:    lw ra, 12(sp)
; SDAG-NEXT:    addi sp, sp, 16
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end3:
; GISEL-LABEL: exit_by_table:
; GISEL-NEXT:    addi sp, sp, -16
; GISEL-NEXT:    sw ra, 12(sp)
; GISEL-NEXT:    sw s0, 8(sp)
; GISEL-NEXT:    sw s1, 4(sp)
; GISEL-NEXT:    li a2, 5
; GISEL-NEXT:    bltu a2, a0, .LBB3_5
; GISEL-NEXT:    mv s0, a1
; GISEL-NEXT:    lui a1, %hi(.LJTI3_0)
; GISEL-NEXT:    addi a1, a1, %lo(.LJTI3_0)
; GISEL-NEXT:    slli a2, a0, 2
; GISEL-NEXT:    add a1, a1, a2
; GISEL-NEXT:    lw a1, 0(a1)
; GISEL-NEXT:    jr a1
; GISEL-NEXT:  .LBB3_2:
; GISEL-NEXT:    call use
; GISEL-NEXT:    sw a0, 0(s0)
; GISEL-NEXT:    j .LBB3_5
; GISEL-NEXT:  .LBB3_3:
; GISEL-NEXT:    sb zero, 0(s0)
; GISEL-NEXT:    j .LBB3_5
; GISEL-NEXT:  .LBB3_4:
; GISEL-NEXT:    mv s1, a0
; GISEL-NEXT:    mv a0, s0
; GISEL-NEXT:    call say
; GISEL-NEXT:    sw s1, 0(s0)
; GISEL-NEXT:  .LBB3_5:
; GISEL-NEXT:    lw s1, 4(sp)
; GISEL-NEXT:    lw s0, 8(sp)
; GISEL-NEXT:    lw ra, 12(sp)
; GISEL-NEXT:    addi sp, sp, 16
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end3:
entry:
  switch i32 %n, label %done [ i32 0, label %first
                               i32 1, label %second
                               i32 3, label %first
                               i32 4, label %third
                               i32 5, label %second ]
first:
  %other = call i32 @use(i32 %n)
  store i32 %other, ptr %p
  br label %done
second:
  call void @say(ptr %p)
  store i32 %n, ptr %p
  br label %done
third:
  store i8 0, ptr %p
  br label %done
done:
  ret void
}

@greeting = private constant [8 x i8] c"hello, \00"
declare void @reads(ptr)

; Both arrays are aligned for the copy, so that it moves words.
define void @copies_text() nounwind {
; SDAG-LABEL: copies_text:
; SDAG-NEXT:    addi sp, sp, -16
; SDAG-NEXT:    sw ra, 12(sp)
; SDAG-NEXT:    lui a0, %hi(.Lgreeting)
; SDAG-NEXT:    addi a0, a0, %lo(.Lgreeting)
; SDAG-NEXT:    lw a1, 4(a0)
; SDAG-NEXT:    lw a0, 0(a0)
; SDAG-NEXT:    sw a1, 8(sp)
; SDAG-NEXT:    sw a0, 4(sp)
; SDAG-NEXT:    addi a0, sp, 4
; SDAG-NEXT:    call reads
; SDAG-NEXT:    lw ra, 12(sp)
; SDAG-NEXT:    addi sp, sp, 16
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end4:
; GISEL-LABEL: copies_text:
; GISEL-NEXT:    addi sp, sp, -16
; GISEL-NEXT:    sw ra, 12(sp)
; GISEL-NEXT:    lui a0, %hi(.Lgreeting)
; GISEL-NEXT:    addi a0, a0, %lo(.Lgreeting)
; GISEL-NEXT:    lw a1, 0(a0)
; GISEL-NEXT:    lw a0, 4(a0)
; GISEL-NEXT:    sw a1, 4(sp)
; GISEL-NEXT:    sw a0, 8(sp)
; GISEL-NEXT:    addi a0, sp, 4
; GISEL-NEXT:    call reads
; GISEL-NEXT:    lw ra, 12(sp)
; GISEL-NEXT:    addi sp, sp, 16
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end4:
  %text = alloca [8 x i8]
  call void @llvm.memcpy(ptr %text, ptr @greeting, i32 8, i1 false)
  call void @reads(ptr %text)
  ret void
}

; add_for_argument: the loop keeps one register for both fields.
define void @two_fields(ptr %record, i32 %n) nounwind {
; SDAG-LABEL: two_fields:
; SDAG-NEXT:    addi sp, sp, -16
; SDAG-NEXT:    sw ra, 12(sp)
; SDAG-NEXT:    sw s0, 8(sp)
; SDAG-NEXT:    sw s1, 4(sp)
; SDAG-NEXT:    mv s0, a1
; SDAG-NEXT:    mv s1, a0
; SDAG-NEXT:  .LBB5_1:
; SDAG-NEXT:    addi a0, s1, 8
; SDAG-NEXT:    call say
; SDAG-NEXT:    addi a0, s1, 40
; SDAG-NEXT:    call say
; SDAG-NEXT:    srli s0, s0, 1
; SDAG-NEXT:    bnez s0, .LBB5_1
; SDAG-NEXT:    lw s1, 4(sp)
; SDAG-NEXT:    lw s0, 8(sp)
; SDAG-NEXT:    lw ra, 12(sp)
; SDAG-NEXT:    addi sp, sp, 16
; SDAG-NEXT:    ret
; SDAG-NEXT:  .Lfunc_end5:
; GISEL-LABEL: two_fields:
; GISEL-NEXT:    addi sp, sp, -16
; GISEL-NEXT:    sw ra, 12(sp)
; GISEL-NEXT:    sw s0, 8(sp)
; GISEL-NEXT:    sw s1, 4(sp)
; GISEL-NEXT:    mv s0, a0
; GISEL-NEXT:    mv s1, a1
; GISEL-NEXT:  .LBB5_1:
; GISEL-NEXT:    addi a0, s0, 8
; GISEL-NEXT:    call say
; GISEL-NEXT:    addi a0, s0, 40
; GISEL-NEXT:    call say
; GISEL-NEXT:    srli s1, s1, 1
; GISEL-NEXT:    bnez s1, .LBB5_1
; GISEL-NEXT:    lw s1, 4(sp)
; GISEL-NEXT:    lw s0, 8(sp)
; GISEL-NEXT:    lw ra, 12(sp)
; GISEL-NEXT:    addi sp, sp, 16
; GISEL-NEXT:    ret
; GISEL-NEXT:  .Lfunc_end5:
entry:
  %first = getelementptr i8, ptr %record, i32 8
  %second = getelementptr i8, ptr %record, i32 40
  br label %loop
loop:
  %i = phi i32 [ %n, %entry ], [ %next, %loop ]
  call void @say(ptr %first)
  call void @say(ptr %second)
  %next = lshr i32 %i, 1
  %again = icmp ne i32 %next, 0
  br i1 %again, label %loop, label %done
done:
  ret void
}

; Outside a loop, the sum stays where it was put.
define void @one_field_twice(ptr %record) nounwind {
; CHECK-LABEL: one_field_twice:
; CHECK-NEXT:    addi sp, sp, -16
; CHECK-NEXT:    sw ra, 12(sp)
; CHECK-NEXT:    sw s0, 8(sp)
; CHECK-NEXT:    addi s0, a0, 8
; CHECK-NEXT:    mv a0, s0
; CHECK-NEXT:    call say
; CHECK-NEXT:    mv a0, s0
; CHECK-NEXT:    call say
; CHECK-NEXT:    lw s0, 8(sp)
; CHECK-NEXT:    lw ra, 12(sp)
; CHECK-NEXT:    addi sp, sp, 16
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end6:
  %field = getelementptr i8, ptr %record, i32 8
  call void @say(ptr %field)
  call void @say(ptr %field)
  ret void
}
