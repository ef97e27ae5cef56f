// In an inactive group only conditionals count, and not those in comments, strings or joined lines.
// ARGS: -T cs_6_0
#if 0
#error never
#nonsense "
don't /* this starts no comment
"/*" // /*
/*
#else
*/
x /* */ #else
y \
#else
// \
#else
#if 1
#else
wrong
#endif
/* first */ # /* second */ elif 1
taken
#elif 1 / 0
wrong
#else
wrong
#endif
end
// PP-NOT: wrong
// PP: {{^}}taken
// PP-NOT: wrong
// PP: end
