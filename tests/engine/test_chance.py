import hashlib
import hmac
from collections import Counter
from itertools import count, permutations

from trunkline_engine.chance import Chance, Seed

SEED = Seed.from_text("any text")


def test_a_revealed_seed_reads_back_as_itself():
    assert Seed.from_text(SEED.reveal()) == SEED
    assert Seed.from_text(SEED.reveal().upper()) == SEED


def test_the_commitment_is_the_hash_of_the_seeds_bytes():
    assert SEED.commitment() == hashlib.sha256(bytes.fromhex(SEED.reveal())).hexdigest()


def test_a_seed_does_not_show_in_a_log_or_a_traceback():
    assert repr(SEED) == "Seed()"


def test_draws_follow_the_documented_procedure():
    key = hashlib.sha256(b"any text").digest()
    draws = (
        int.from_bytes(hmac.digest(key, f"p:{n}".encode(), "sha256")[:8], "big") for n in count()
    )
    deck = list("abcdefg")
    for last in range(6, 0, -1):
        other = next(draws) % (last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    assert Chance(SEED, "p").shuffled("abcdefg") == deck


def test_every_order_is_about_equally_likely():
    chance = Chance(SEED, "orders")
    seen = Counter(tuple(chance.shuffled("abc")) for _ in range(6000))
    assert set(seen) == set(permutations("abc"))
    assert all(900 < times < 1100 for times in seen.values())


def test_a_bound_that_does_not_divide_the_range_favours_no_number():
    bound = 3 * 2**62
    chance = Chance(SEED, "bias")
    low = sum(chance.below(bound) < bound // 3 for _ in range(3000))
    assert 900 < low < 1100
