// Each kind of member of a struct template may be specialised for one instance, or defined outside.
// ARGS: -T cs_6_0
// OUT: 1 2 3 4 5 6 7 8 9 10 11 12 13
StructuredBuffer<uint> In : register(t0);
RWStructuredBuffer<uint> Out : register(u0);

template <typename T> struct S {
  struct Inner { static const uint v = 1; };
  template <typename U> uint method(U u) { return 3; }
  uint method() { return 12; }
  template <typename U> struct Member;
  static const uint count;
};
template <> struct S<int>::Inner { static const uint v = 2; };
template <> template <typename U> uint S<int>::method(U u) { return 4; }
template <> template <> uint S<bool>::method(float u) { return 5; }
template <> uint S<bool>::method() { return 13; }
template <typename T> template <typename U> struct S<T>::Member { uint get(); };
template <typename T> template <typename U> uint S<T>::Member<U>::get() { return 6; }
template <typename T> template <typename U> struct S<T>::Member<U[2]> { static const uint v = 7; };
template <> template <typename U> struct S<int>::Member { static const uint v = 8; };
template <> template <> struct S<bool>::Member<int> { static const uint v = 9; };
template <> const uint S<int>::count = 11;

[numthreads(1, 1, 1)]
void main() {
  S<float> f;
  S<int> i;
  S<bool> b;
  S<float>::Member<int> member;
  Out[0] = S<float>::Inner::v;
  Out[1] = S<int>::Inner::v;
  Out[2] = f.method(1);
  Out[3] = i.method(1);
  Out[4] = b.method(1.0f);
  Out[5] = member.get();
  Out[6] = S<float>::Member<int[2]>::v;
  Out[7] = S<int>::Member<int>::v;
  Out[8] = S<bool>::Member<int>::v;
  Out[9] = S<float>::count;
  Out[10] = S<int>::count;
  Out[11] = f.method();
  Out[12] = b.method();
}

template <typename T> const uint S<T>::count = 10;
