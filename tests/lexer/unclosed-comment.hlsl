// A comment that never ends is reported where it starts.
// ARGS: -T cs_6_0
// ERROR: 5 never closed
int a;
/* /*/ /*/ * /
