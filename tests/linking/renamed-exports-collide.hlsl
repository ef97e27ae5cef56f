// Two functions of one signature cannot be exported under one name.
// ARGS: -T lib_6_3 -exports both=first;both=second
// ERROR: 5 redefinition of entry 'both'
export float first() { return 1; }
export float second() { return 2; }
