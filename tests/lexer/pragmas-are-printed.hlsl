// -P keeps pragmas on lines of their own, those of _Pragma too.
// ARGS: -T cs_6_0
#define ORDER row_major
#define PRAGMA(text) _Pragma(#text)
#define both(a, b) b a
#pragma pack_matrix(ORDER)
// PP: {{^}}#pragma pack_matrix(row_major)
both(PRAGMA(warning(disable : 1)) after, before)
// PP: {{^ *}}before{{$}}
// PP: {{^}}#pragma warning(disable : 1){{$}}
// PP: after
