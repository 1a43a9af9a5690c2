"""Joining the workers of a training in a Ray collective group, on the address that Ray itself uses and no other.

Left to itself, Ray's group opens a store that listens on every interface. It takes a ready one if torch has it.
"""

import os
import socket
from typing import Self

import psutil
import ray
from ray.util import collective
from ray.util.collective.types import Backend
from torch import distributed

from keywright.workers.training.contracts import Team


class Meeting:
    def __init__(self, store: distributed.TCPStore) -> None:
        self._store = store

    @classmethod
    def host(cls) -> Self:
        ip = ray.util.get_node_ip_address()
        listener = socket.create_server((ip, 0), family=socket.AF_INET6 if ":" in ip else socket.AF_INET)
        port = listener.getsockname()[1]
        return cls(distributed.TCPStore(ip, port, is_master=True, master_listen_fd=listener.detach()))

    @classmethod
    def visit(cls, address: str) -> Self:
        ip, _, port = address.rpartition(":")
        return cls(distributed.TCPStore(ip, int(port)))

    @property
    def address(self) -> str:
        return f"{self._store.host}:{self._store.port}"

    def form_team(self, rank: int, size: int) -> Team:
        """Returns once every worker has called it."""
        ip = ray.util.get_node_ip_address()
        for interface, addresses in psutil.net_if_addrs().items():
            if any(address.address == ip for address in addresses):
                os.environ.setdefault("GLOO_SOCKET_IFNAME", interface)
        distributed.init_process_group("gloo", store=self._store, rank=rank, world_size=size)
        collective.init_collective_group(size, rank, backend=Backend("gloo"))
        return Team(rank, size, collective.allreduce)
