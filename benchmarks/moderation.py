"""What it costs to find an account among 100,000, and to screen a message for listed words.

./run exec python -m benchmarks.moderation
"""

import random
import statistics
import string
import time
from collections.abc import Callable
from functools import partial

import httpx

from benchmarks.local_stack import running_stack
from trunkline_core.site.word_matching import WordMatcher

_ACCOUNTS = """
INSERT INTO accounts (id, username, username_key, password_hash, email, email_verified)
SELECT lpad(to_hex(n), 26, '0'), name, name, 'none', name || '@example.org', mod(n, 2) = 0
FROM generate_series(1, 100000) n, substr(md5(n::text), 1, 12) name;
UPDATE accounts SET admin = true WHERE password_hash IS NULL AND bot_level IS NULL;
ANALYZE accounts
"""

_SEARCHES = ("", "search=ab", "search=abcd", "search=nobody", "search=a@example.org")
_FILTERS = ("show=staff", "show=muted", "show=reported")


def median_milliseconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(21):
        began = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)


def main() -> None:
    with running_stack() as stack, httpx.Client(base_url=stack.url, trust_env=False) as admin:
        token = admin.post("/v1/guests", json={}).json()["token"]
        admin.headers["Authorization"] = f"Bearer {token}"
        stack.sql(_ACCOUNTS)
        for query in (*_SEARCHES, *_FILTERS):
            find = partial(admin.get, f"/v1/admin/accounts?{query}")
            find().raise_for_status()
            print(f"accounts?{query:24} {median_milliseconds(find):6.1f} ms")
    chance, sentence = random.Random(1), "Well played, that was a close one. Another game? "
    for count in (10, 4000):
        words = ("".join(chance.choices(string.ascii_lowercase, k=7)) for _ in range(count))
        matcher = WordMatcher(f"*{word}*" if n % 2 else word for n, word in enumerate(words))
        for text in (sentence, sentence * 20):
            taken = median_milliseconds(partial(matcher.first_in, text))
            print(f"{count:5} words, {len(text):4} characters {taken:9.2f} ms")


if __name__ == "__main__":
    main()
