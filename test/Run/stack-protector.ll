; A stack protector lets a full array pass, and notices one byte more.
;
; RUN: %run-everywhere %s --levels=0,2

@__stack_chk_guard = global i32 305419896
@overflowing = global i1 false
declare void @exit(i32)

define void @__stack_chk_fail() {
  %expected = load volatile i1, ptr @overflowing
  %status = select i1 %expected, i32 0, i32 1
  call void @exit(i32 %status)
  unreachable
}

define void @fill(i32 %size) sspreq {
  %array = alloca [16 x i8]
  call void @llvm.memset.p0.i32(ptr %array, i8 0, i32 %size, i1 true)
  ret void
}

define i32 @main() {
  call void @fill(i32 16)
  store volatile i1 true, ptr @overflowing
  call void @fill(i32 17)
  ret i32 2
}
