; Two small functions. A combine turns the multiplication into a shift.

define i32 @same(i32 %a, i32 %b) {
  %sum = add i32 %a, %b
  ret i32 %sum
}

define i32 @differs(i32 %x) {
  %product = mul i32 %x, 4097
  ret i32 %product
}
