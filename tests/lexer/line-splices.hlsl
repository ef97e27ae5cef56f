// A backslash at the end of a line joins it to the next, even inside a token.
// ARGS: -T cs_6_0
#def\
ine LO\
NG(a) a +\
= 1\
2
LONG(na\
me) "te\
xt" /\
* comment *\
/ last // comment \
hidden
// PP: name += 12 "text" last
// PP-NOT: hidden
