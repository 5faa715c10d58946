ll gcd(ll a, ll b) {
    return b == 0 ? abs(a) : gcd(b, a % b);
}

ll isqrt(__int128 n) {
    ll root = sqrtl(n);
    while ((__int128)root * root > n) root--;
    while ((__int128)(root + 1) * (root + 1) <= n) root++;
    return root;
}

ll floor_times(ll x, ll whole, ll radicand, ll divisor) {
    return ((__int128)whole * x + isqrt((__int128)radicand * x * x)) / divisor;
}

ll count_ones(ll n) {
    return __builtin_popcountll(n);
}

ll trailing_zeros(ll n) {
    return n == 0 ? 64 : __builtin_ctzll(n);
}

ll trailing_ones(ll n) {
    return trailing_zeros(~n);
}

ll bit_length(ll n) {
    return n == 0 ? 0 : 64 - __builtin_clzll(n);
}

ll prime_factors(ll n) {
    ll found = 0;
    for (ll p = 2; p <= n / p; p++) {
        for (; n % p == 0; n /= p) found++;
    }
    return found + (n > 1);
}

ll fibonacci_floor(ll n) {
    ll before = 0, last = 1;
    while (last <= n - before) {
        before += last;
        swap(before, last);
    }
    return n == 0 ? 0 : last;
}

ll power_floor(ll n, ll base) {
    ll result = 1;
    while (result <= n / base) result *= base;
    return result;
}

ll power(ll base, ll exponent) {
    ll result = 1;
    while (exponent-- > 0) result *= base;
    return result;
}

ll count_of(const vector<ll>& list, ll wanted) {
    return count(list.begin(), list.end(), wanted);
}

bool among(ll n, const vector<ll>& list) {
    return count_of(list, n) > 0;
}

vector<ll> each(vector<ll> list, ll (*change)(ll)) {
    for (ll& item : list) item = change(item);
    return list;
}

vector<ll> sorted(vector<ll> list) {
    sort(list.begin(), list.end());
    return list;
}

ll uneven_columns(const vector<ll>& list, ll modulus) {
    ll found = 0;
    for (int column = 0; column < 64; column++) {
        ll ones = 0;
        for (ll item : list) ones += item >> column & 1;
        found += ones % modulus != 0;
    }
    return found;
}

ll sum_of(const vector<ll>& list) {
    ll total = 0;
    for (ll item : list) total += item;
    return total;
}

ll xor_of(const vector<ll>& list) {
    ll total = 0;
    for (ll item : list) total ^= item;
    return total;
}

ll max_of(const vector<ll>& list) {
    return *max_element(list.begin(), list.end());
}

ll min_of(const vector<ll>& list) {
    return *min_element(list.begin(), list.end());
}
