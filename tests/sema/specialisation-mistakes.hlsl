// An explicit specialisation is checked where it stands, and must come before any use.
// ARGS: -T cs_6_0
// ERROR: 18 'f' is specialised after it was instantiated
// ERROR: 19 'get' is specialised after it was instantiated
// ERROR: 20 'count' is specialised after it was instantiated
// ERROR: 21 'v' is specialised after it was defined
// ERROR: 23 redefinition of 'S<bool>'
// ERROR: 25 redefinition of 'S'
// ERROR: 26 undeclared identifier 'missing'
// ERROR: 27 undeclared identifier 'absent'
// ERROR: 28 undeclared identifier 'unknown'
// ERROR: 29 too many template arguments
template <typename T> struct S { uint get() { return 1; } static const uint count; };
template <typename T> const uint S<T>::count = 1;
template <typename T> uint f(T t) { return 1; }
template <typename T> static const uint v = 1;
uint use(S<int> s) { return s.get() + f(1u) + v<int> + S<int>::count; }
template <> uint f(uint t) { return 2; }
template <> uint S<int>::get() { return 2; }
template <> const uint S<int>::count = 2;
template <> static const uint v<int> = 2;
template <> struct S<bool> {};
template <> struct S<bool> {};
template <typename T> struct S<T[2]> {};
template <typename U> struct S<U[2]> {};
template <> uint S<float>::get() { return missing; }
template <> struct S<half> { uint get() { return absent; } };
template <> static const uint v<bool> = unknown;
template <> struct S<int, int> {};
[numthreads(1, 1, 1)] void main() {}
