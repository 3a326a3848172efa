; A function for each rule that the tests in test/CodeGen/ do not give a proof
; for. scripts/prove-patterns proves them. Each is named after its rule.

@aligned = external global [2 x i32], align 4

define i32 @add_constants(i32 %x) {
  %a = add i32 %x, 8
  %r = add i32 %a, -2
  ret i32 %r
}

define i32 @remainder_by_mask(i32 %x) {
  %r = srem i32 %x, 16
  ret i32 %r
}

define i32 @known_alignment() {
  %r = load i32, ptr @aligned, align 1
  ret i32 %r
}

define zeroext i1 @frozen_compare(i32 %x, i32 %y) {
  %c = icmp slt i32 %x, %y
  %r = freeze i1 %c
  ret i1 %r
}

define i32 @load_sign_extends(ptr %p) {
  %v = load i8, ptr %p
  %w = zext i8 %v to i32
  store i32 %w, ptr %p
  %h = zext i8 %v to i16
  %n = trunc i16 %h to i8
  %r = sext i8 %n to i32
  ret i32 %r
}

define zeroext i1 @compare_sign_extended(i8 signext %x, i8 signext %y) {
  %r = icmp ult i8 %x, %y
  ret i1 %r
}

define zeroext i1 @compare_with_itself(i32 %x) {
  %r = icmp ule i32 %x, %x
  ret i1 %r
}

define i64 @high_product_of_zero(i64 %x, i32 %y) {
  %w = zext i32 %y to i64
  %high = shl i64 %w, 32
  %r = mul i64 %x, %high
  ret i64 %r
}

define i32 @subtract_difference(i32 %x, i32 %y) {
  %d = sub i32 %x, %y
  %r = sub i32 %x, %d
  ret i32 %r
}

define i32 @extended_at_sources(i8 signext %x, i8 signext %y, i32 %n) {
entry:
  %c = icmp eq i32 %n, 0
  br i1 %c, label %done, label %mix
mix:
  %m = xor i8 %x, %y
  br label %done
done:
  %v = phi i8 [ %x, %entry ], [ %m, %mix ]
  %r = sext i8 %v to i32
  ret i32 %r
}

define void @upper_bits_unread(i32 %x, ptr %p) {
  %m = and i32 %x, 255
  %s = add i32 %m, 1
  %b = trunc i32 %s to i8
  store i8 %b, ptr %p
  ret void
}

define i32 @add_small_constant(i32 %x, i1 zeroext %c) {
entry:
  %hidden = freeze i32 5
  br i1 %c, label %add, label %done
add:
  %r = add i32 %x, %hidden
  ret i32 %r
done:
  ret i32 %hidden
}

define i32 @add_small_constant_past_barrier(i32 %x) {
  %hidden = bitcast i32 5 to i32
  %r = add i32 %x, %hidden
  ret i32 %r
}

define i32 @move_blocks(i32 %a, i32 %b, ptr %p, ptr %q) {
entry:
  %less = icmp ult i32 %a, %b
  br i1 %less, label %side, label %done, !prof !0
side:
  store i32 0, ptr %p
  br label %done
done:
  %v = load i32, ptr %q
  %w = xor i32 %v, %b
  %r = add i32 %w, %a
  ret i32 %r
}

define void @reuse_constant(ptr %p, ptr %q, i1 zeroext %c) {
entry:
  store i32 9, ptr %p
  br i1 %c, label %middle, label %done
middle:
  %v = load i32, ptr %q
  %again = icmp eq i32 %v, 0
  br i1 %again, label %last, label %done
last:
  store i32 9, ptr %q
  br label %done
done:
  ret void
}

!0 = !{!"branch_weights", i32 1, i32 20}
