"""With this folder on `PYTHONPATH`, a server's chance and a bot's whims are the same every time."""

import random
import secrets

_seed = random.Random.seed
random.Random.seed = lambda self, a=None, version=2: _seed(self, 1 if a is None else a, version)
secrets.randbelow = random.Random().randrange
