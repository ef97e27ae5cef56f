// Characters that a word processor put in are named.
// ARGS: -T cs_6_0
// ERROR: 9 U+2013 (en dash); write a plain -
// ERROR: 10 U+201C (left curly double quote)
// ERROR: 10 U+201D (right curly double quote)
// WARNING: 11 U+00A0 (no-break space)
// ERROR: 12 U+0040 ('@')
// ERROR: 13 the closing " is missing
int a = 1 – 2;
string s = “text”;
int b;
int c = 1 @ 2;
string t = "open;
