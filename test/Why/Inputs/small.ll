define i32 @scale(i32 %x) {
  %r = mul i32 %x, 4097
  ret i32 %r
}

define i32 @tenth(i32 %x) {
  %r = udiv i32 %x, 10
  ret i32 %r
}

define i32 @zero() {
  ret i32 0
}

define i32 @at_least(i32 %a, i32 %b) {
  %c = icmp sge i32 %a, %b
  %r = zext i1 %c to i32
  ret i32 %r
}

define i32 @quotient(i32 %a, i32 %b) {
  %r = sdiv i32 %a, %b
  ret i32 %r
}

define i64 @wide_quotient(i64 %a, i64 %b) {
  %r = sdiv i64 %a, %b
  ret i64 %r
}

define i32 @swap(i32 %a) {
  %r = call i32 @llvm.bswap.i32(i32 %a)
  ret i32 %r
}

@flag = global i1 false

define i32 @load_flag() {
  %f = load i1, ptr @flag
  %r = zext i1 %f to i32
  ret i32 %r
}
