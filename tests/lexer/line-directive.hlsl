// #line renumbers the lines after it, for __LINE__, __FILE__ and -P.
// ARGS: -T cs_6_0
#define NUMBER 70
#line NUMBER "other\\name.h"
__LINE__ __FILE__
// PP: #line 70 "other\\name.h"
// PP-NEXT: 70 "other\\name.h"
# 5 "marker.h" 2

__LINE__ __FILE__
// PP: 6 "marker.h"
