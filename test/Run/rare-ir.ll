; IR that clang seldom makes for this machine. Inputs/rare-ir.c calls each
; function over boundary values, and knows the answers.
;
; RUN: riscw build -emit-llvm %S/Inputs/rare-ir.c -o %t.main.ll
; RUN: llvm-link --suppress-warnings %t.main.ll %s -o %t.bc
; RUN: %run-everywhere %t.bc --levels=0,2

define zeroext i1 @flag_only(i64 %x, i64 %y) {
  %both = call {i64, i1} @llvm.sadd.with.overflow.i64(i64 %x, i64 %y)
  %flag = extractvalue {i64, i1} %both, 1
  ret i1 %flag
}

define i32 @mask_shift_truncate(i64 %x) {
  %masked = and i64 %x, 1099511627520 ; 0xffffffff00
  %shifted = lshr exact i64 %masked, 8
  %narrow = trunc i64 %shifted to i24
  %wide = zext i24 %narrow to i32
  ret i32 %wide
}

; With nuw this is defined for 0 and 1, and a negation with nuw only for 0.
define i32 @and_negated(i32 %x) {
  %negated = mul nuw i32 %x, -1
  %r = and i32 %x, %negated
  ret i32 %r
}

; The callee owns a byval array. The caller's must survive both calls.
define i64 @overwrite(ptr byval([40 x i64]) align 8 %array) {
  %last = getelementptr i64, ptr %array, i32 39
  %old = load volatile i64, ptr %last
  store volatile i64 12345, ptr %last
  ret i64 %old
}

define i8 @overwrite_bytes([8 x i32] %registers, ptr byval([3 x i8]) align 1 %array) {
  %old = load volatile i8, ptr %array
  store volatile i8 99, ptr %array
  ret i8 %old
}

define i64 @by_value(ptr %array) {
  call i64 @overwrite(ptr byval([40 x i64]) align 8 %array)
  %last = getelementptr i64, ptr %array, i32 39
  call i8 @overwrite_bytes([8 x i32] zeroinitializer, ptr byval([3 x i8]) align 1 %last)
  %r = call i64 @overwrite(ptr byval([40 x i64]) align 8 %array)
  ret i64 %r
}

; An i128 goes by reference, in a register or on the stack, and comes back
; through memory.
define i128 @subtract(i128 %a, [6 x i32] %registers, i128 %b) {
  %r = sub i128 %a, %b
  ret i128 %r
}

define i64 @high_of_difference(i64 %x, i64 %y) {
  %a = sext i64 %x to i128
  %b = zext i64 %y to i128
  %difference = call i128 @subtract(i128 %a, [6 x i32] zeroinitializer, i128 %b)
  %high = lshr i128 %difference, 64
  %r = trunc i128 %high to i64
  ret i64 %r
}

; A struct as a value: built, passed, returned, chosen, stored and loaded.
%Record = type {i8, [2 x i64], {}, {i1, i16}}

define %Record @swap(%Record %in) {
  %x = extractvalue %Record %in, 1, 0
  %y = extractvalue %Record %in, 1, 1
  %half = insertvalue %Record %in, i64 %y, 1, 0
  %out = insertvalue %Record %half, i64 %x, 1, 1
  ret %Record %out
}

define void @swap_times(ptr sret(%Record) %to, ptr %from, i32 %times) {
entry:
  %first = load %Record, ptr %from
  br label %loop
loop:
  %record = phi %Record [%first, %entry], [%next, %loop]
  %done = phi i32 [0, %entry], [%count, %loop]
  %next = call %Record @swap(%Record %record)
  %count = add i32 %done, 1
  %again = icmp ult i32 %done, %times
  br i1 %again, label %loop, label %exit
exit:
  %none = icmp eq i32 %times, 0
  %chosen = select i1 %none, %Record {i8 1, [2 x i64] [i64 2, i64 3], {} {}, {i1, i16} {i1 true, i16 4}}, %Record %record
  %frozen = freeze %Record %chosen
  store %Record %frozen, ptr %to
  ret void
}

; Each phi names one predecessor twice or more.
define i64 @repeated_predecessor(i32 %key, i64 %x, i64 %y) {
entry:
  switch i32 %key, label %other [
    i32 0, label %join
    i32 1, label %other
    i32 2, label %join
    i32 3, label %leave
    i32 4, label %join
    i32 -2048, label %join
  ]
other:
  %negative = icmp slt i64 %x, 0
  br i1 %negative, label %join, label %join
join:
  %pair = phi {i64, i8} [{i64 1, i8 1}, %entry], [{i64 1, i8 1}, %entry], [{i64 1, i8 1}, %entry],
                        [{i64 1, i8 1}, %entry], [zeroinitializer, %other], [zeroinitializer, %other]
  %value = phi i64 [%x, %entry], [%x, %entry], [%x, %entry], [%x, %entry], [%y, %other], [%y, %other]
  %extra = extractvalue {i64, i8} %pair, 0
  %r = add i64 %value, %extra
  ret i64 %r
leave:
  ret i64 3
}
