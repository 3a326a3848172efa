; scripts/update-checks writes the checks in this file.
; RUN: %dag -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,SDAG
; RUN: %global -asm-verbose=false < %s | %exact %s --check-prefixes=CHECK,GISEL
;
; Every comparison as a value, made from "less than".

define i32 @eq(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: eq:
; CHECK-NEXT:    xor a0, a0, a1
; CHECK-NEXT:    seqz a0, a0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end0:
  %c = icmp eq i32 %a, %b
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @ne(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: ne:
; CHECK-NEXT:    xor a0, a0, a1
; CHECK-NEXT:    snez a0, a0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end1:
  %c = icmp ne i32 %a, %b
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @slt(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: slt:
; CHECK-NEXT:    slt a0, a0, a1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end2:
  %c = icmp slt i32 %a, %b
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @sge(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: sge:
; CHECK-NEXT:    slt a0, a0, a1
; CHECK-NEXT:    xori a0, a0, 1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end3:
  %c = icmp sge i32 %a, %b
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @sgt(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: sgt:
; CHECK-NEXT:    slt a0, a1, a0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end4:
  %c = icmp sgt i32 %a, %b
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @sle(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: sle:
; CHECK-NEXT:    slt a0, a1, a0
; CHECK-NEXT:    xori a0, a0, 1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end5:
  %c = icmp sle i32 %a, %b
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @ult(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: ult:
; CHECK-NEXT:    sltu a0, a0, a1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end6:
  %c = icmp ult i32 %a, %b
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @uge(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: uge:
; CHECK-NEXT:    sltu a0, a0, a1
; CHECK-NEXT:    xori a0, a0, 1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end7:
  %c = icmp uge i32 %a, %b
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @ugt(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: ugt:
; CHECK-NEXT:    sltu a0, a1, a0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end8:
  %c = icmp ugt i32 %a, %b
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @ule(i32 %a, i32 %b) nounwind {
; CHECK-LABEL: ule:
; CHECK-NEXT:    sltu a0, a1, a0
; CHECK-NEXT:    xori a0, a0, 1
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end9:
  %c = icmp ule i32 %a, %b
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @slt_5(i32 %a) nounwind {
; CHECK-LABEL: slt_5:
; CHECK-NEXT:    slti a0, a0, 5
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end10:
  %c = icmp slt i32 %a, 5
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @ult_5(i32 %a) nounwind {
; CHECK-LABEL: ult_5:
; CHECK-NEXT:    sltiu a0, a0, 5
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end11:
  %c = icmp ult i32 %a, 5
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @sgt_5(i32 %a) nounwind {
; CHECK-LABEL: sgt_5:
; CHECK-NEXT:    li a1, 5
; CHECK-NEXT:    slt a0, a1, a0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end12:
  %c = icmp sgt i32 %a, 5
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @eq_0(i32 %a) nounwind {
; CHECK-LABEL: eq_0:
; CHECK-NEXT:    seqz a0, a0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end13:
  %c = icmp eq i32 %a, 0
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @ne_0(i32 %a) nounwind {
; CHECK-LABEL: ne_0:
; CHECK-NEXT:    snez a0, a0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end14:
  %c = icmp ne i32 %a, 0
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @eq_2048(i32 %a) nounwind {
; CHECK-LABEL: eq_2048:
; CHECK-NEXT:    addi a0, a0, -2048
; CHECK-NEXT:    seqz a0, a0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end15:
  %c = icmp eq i32 %a, 2048
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @ne_5(i32 %a) nounwind {
; CHECK-LABEL: ne_5:
; CHECK-NEXT:    addi a0, a0, -5
; CHECK-NEXT:    snez a0, a0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end16:
  %c = icmp ne i32 %a, 5
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @eq_minus_2048(i32 %a) nounwind {
; CHECK-LABEL: eq_minus_2048:
; CHECK-NEXT:    li a1, -2048
; CHECK-NEXT:    xor a0, a0, a1
; CHECK-NEXT:    seqz a0, a0
; CHECK-NEXT:    ret
; CHECK-NEXT:  .Lfunc_end17:
  %c = icmp eq i32 %a, -2048
  %r = zext i1 %c to i32
  ret i32 %r
}
