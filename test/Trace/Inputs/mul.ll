define i32 @MUL(i64 %x, i32 %y) {
entry:
  %wide = zext i32 %y to i64
  %product = mul i64 %wide, %x
  %low = trunc i64 %product to i32
  ret i32 %low
}
