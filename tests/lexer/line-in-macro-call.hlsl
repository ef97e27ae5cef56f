// __LINE__ in an argument is its own line, and in a macro's body the line where the call ends.
// ARGS: -T cs_6_0
#define where(x) x __LINE__
where(__LINE__
)
// PP: [[@LINE-2]] [[@LINE-1]]
