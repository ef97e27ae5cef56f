// Commas inside parentheses do not part arguments, which may be empty and may span lines.
// ARGS: -T cs_6_0
#define pair(a, b) <a|b>
#define none() done
#define comma ,
#define forward(x) pair(x)
A pair((1, 2), f(3, 4)) pair(, ) none()
// PP: A <(1, 2)|f(3, 4)> <|{{ ?}}> done
B forward(5 comma 6)
// PP: B <5|6>
C pair(7,
#ifdef none
  8
#else
  9
#endif
)
// PP: C <7|8>
