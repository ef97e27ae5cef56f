// -P parts tokens that would otherwise be read as one.
// ARGS: -T cs_6_0
#define minus -
#define same(x) x
-minus same(a)b same(/)/ same(1).5 same(<)<
// PP: - - a b / / 1 .5 < <
