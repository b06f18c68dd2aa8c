"""Aims discord.py at the stub in STUB_PORT, in any Python that has this folder on PYTHONPATH.

It waits for discord.py to be imported, so that the bot starts exactly as it does in production.
"""

import os
import sys
from importlib.machinery import PathFinder


def aim(discord):
    import yarl

    address = f"127.0.0.1:{int(os.environ['STUB_PORT'])}"
    discord.http.Route.BASE = f"http://{address}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    start = discord.Client.__init__

    def impatient(self, *args, **options):
        # The stub sends its servers at once, so two seconds of waiting for more would be wasted.
        start(self, *args, guild_ready_timeout=0.2, **options)

    discord.Client.__init__ = impatient


class Finder:
    @staticmethod
    def find_spec(name, path=None, target=None):
        spec = PathFinder.find_spec(name, path) if name == "discord" else None
        if spec:
            load = spec.loader.exec_module
            spec.loader.exec_module = lambda module: (load(module), aim(module))
        return spec


sys.meta_path.insert(0, Finder)
