// # keeps one space wherever there was any, escapes quoted text, and does not expand its operand.
// ARGS: -T cs_6_0
#define text(x) #x
#define value(x) text(x)
#define N 4
text(  a  +/**/b ) text("q\n" '"') text() text(N) value(N) value(a N+N)
// PP: "a + b" "\"q\\n\" '\"'" "" "N" "4" "a 4+4"
