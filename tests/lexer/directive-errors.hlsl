// Each bad directive is reported at its line, and the rest are still read.
// ARGS: -T cs_6_0
// ERROR: 14 this isn't "C
// ERROR: 15 unknown directive '#inclde'
// NOTE: 15 did you mean '#include'
// ERROR: 16 expected a macro name
// ERROR: 17 cannot be the name of a macro
// ERROR: 18 expected a file name
// ERROR: 19 expected a line number
// ERROR: 20 'row_major' or 'column_major'
// ERROR: 21 #endif without #if
// ERROR: 24 #elif after #else
// ERROR: 26 has no #endif
#error this isn't "C
#inclde "a.h"
#define 3 x
#define defined
#include name
#line x
#pragma pack_matrix(sideways)
#endif
#if 1
#else
#elif 1
#endif
#ifdef X
