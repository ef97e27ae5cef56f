// #if computes in 64 bits with the signedness rules of C, and skips operands that do not count.
// ARGS: -T cs_6_0
#define DEFINED_BY_MACRO defined(DEFINED_BY_MACRO)
#if -1 < 0 && -1 > 0u && (1 ? -1 : 0u) > 0 && 0xFFFFFFFF + 1 == 1 << 32 && -7 / 2 == -3
A
#endif
#if -7 % 2 == -1 && -8 >> 1 == -4 && 010 == 8 && 0b11 == 3 && 2 + 3 * 4 == 14 && (6 & 3 ^ 1 | 8) == 11
B
#endif
#if 'a' == 97 && '\n' == 10 && '\x41' == '\101' && '\101' == 65 && true && !false && !unknown && ~0 == -1
C
#endif
#if (1 || 1 / 0) && !(0 && 1 % 0) && (0 ? 1 / 0 : 0 ? 0 : 1) && (-9223372036854775807 - 1) / -1
D
#endif
#if DEFINED_BY_MACRO && defined DEFINED_BY_MACRO && !defined(unknown)
E
#endif
// PP: {{^}}A
// PP: {{^}}B
// PP: {{^}}C
// PP: {{^}}D
// PP: {{^}}E
