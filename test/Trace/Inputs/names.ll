; Names that mean something to DOT, JSON, HTML, a terminal or a file system.

@"a\22b{c}|<d>&amp;\\N" = global i32 0

define i32 @"../</script><img src=x>\22\1B[31m\FF\C3\A9"() {
"</svg>{\22}":
  %"<b>" = load i32, ptr @"a\22b{c}|<d>&amp;\\N"
  ret i32 %"<b>"
}
