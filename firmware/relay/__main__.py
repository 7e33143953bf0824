"""The game starts this with a socket as its standard input, and it ends when the game hangs up."""

import asyncio
import socket

from firmware.relay.server import run

if __name__ == "__main__":
    asyncio.run(run(socket.socket(fileno=0)))
