from math import gcd


from math import isqrt


def floor_times(x: int, whole: int, radicand: int, divisor: int) -> int:
    return (whole * x + isqrt(radicand * x * x)) // divisor


def count_ones(n: int) -> int:
    return bin(n % 2**64).count("1")


def trailing_zeros(n: int) -> int:
    return (n & -n).bit_length() - 1 if n else 64


def trailing_ones(n: int) -> int:
    return trailing_zeros(~n)


def bit_length(n: int) -> int:
    return n.bit_length()


def prime_factors(n: int) -> int:
    found, p = 0, 2
    while p * p <= n:
        while n % p == 0:
            found, n = found + 1, n // p
        p += 1
    return found + (n > 1)


def fibonacci_floor(n: int) -> int:
    last, following = 0, 1
    while following <= n:
        last, following = following, last + following
    return last


def power_floor(n: int, base: int) -> int:
    result = 1
    while result * base <= n:
        result *= base
    return result


def quotient(a: int, b: int) -> int:
    return a // b if (a < 0) == (b < 0) else -(-a // b)


def remainder(a: int, b: int) -> int:
    return a - b * quotient(a, b)


def uneven_columns(numbers: "list[int]", modulus: int) -> int:
    ones = [sum(number >> column & 1 for number in numbers) for column in range(64)]
    return sum(count % modulus != 0 for count in ones)


def xor(numbers: "list[int]") -> int:
    total = 0
    for number in numbers:
        total ^= number
    return total
