"""Usage: pool_manager.py METHOD URL CALLS KEY. Makes the calls with urllib3's defaults, one after another."""
import contextlib
import sys

import urllib3

method, url, calls, key = sys.argv[1:]
pool = urllib3.PoolManager()
for _ in range(int(calls)):
    with contextlib.suppress(urllib3.exceptions.HTTPError):
        pool.request(method, url, headers={"Idempotency-Key": key} if key else {})
