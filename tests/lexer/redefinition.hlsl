// Only a redefinition that differs gets a warning.
// ARGS: -T cs_6_0
// NOTE: 7 previous definition
// WARNING: 8 macro 'OTHER' is redefined
#define SAME(a) ( a + 1 )
#define SAME(a)   (   a /* */ + 1 )
#define OTHER 1
#define OTHER 2
#undef OTHER
#define OTHER 3
OTHER
// PP: 3
