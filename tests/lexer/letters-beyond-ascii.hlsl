// Identifiers may have letters of any alphabet.
// ARGS: -T cs_6_0
#define größe 3
#define π 4
größe+π
// PP: 3+4
