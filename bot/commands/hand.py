"""`!poker hand upper`: what one word holds."""

from bot.commands.command import Command, Option
from bot.commands.judge import judge

COMMAND = Command(
    "hand",
    "Score one word",
    judge,
    section="Words",
    syntax="word",
    detail="You get its hand, its kickers and the share of all strings that it beats.",
    examples=("upper",),
    options=(Option("word", "A five-letter word", required=True),),
)
