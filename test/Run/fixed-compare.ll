; `fcmp true` and `fcmp false`, as one half of a branch's condition.
;
; RUN: %run-everywhere %s --levels=0,2

define i32 @either(float %x, i32 %n) {
  %never = fcmp false float %x, 0.0
  %one = icmp eq i32 %n, 1
  %go = or i1 %never, %one
  br i1 %go, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 0
}

define i32 @both(double %x, i32 %n) {
  %one = icmp eq i32 %n, 1
  %always = fcmp true double %x, 0.0
  %go = and i1 %one, %always
  br i1 %go, label %yes, label %no
yes:
  ret i32 1
no:
  ret i32 0
}

define i32 @main() {
  %zero = call i32 @either(float 0.0, i32 0)
  %one = call i32 @both(double 0x7FF8000000000000, i32 1)
  %flipped = xor i32 %one, 1
  %status = or i32 %zero, %flipped
  ret i32 %status
}
