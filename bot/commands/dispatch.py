"""From a request to a reply: the right command, and the one handler of errors."""

import logging
import secrets
from collections.abc import Awaitable
from dataclasses import replace

from bot.commands import reading
from bot.commands.access import require_play_channel
from bot.commands.catalogue import ACTIONS, BY_NAME
from bot.commands.courier import Receipt
from bot.commands.help import nearest
from bot.commands.request import Request
from bot.errors import StorageError, TooLong, UnknownButton, UnknownCommand
from bot.render import mistakes
from bot.render.reply import Reply
from bot.render.text import lines
from scoring.words.dictionary import dictionary
from scoring.words.spelling import is_word

log = logging.getLogger(__name__)

LONGEST_TEXT = 500


async def answer_typed(request: Request) -> Reply:
    """Answer whatever followed `!poker`."""
    return await _guarded(request, _typed(request))


async def answer_command(name: str, request: Request) -> Reply:
    """Answer a command whose name is beyond doubt, such as a slash command."""
    return await _guarded(request, _run(name, request))


async def answer_action(action_id: str, request: Request) -> Reply:
    """Answer a button or a form."""
    return await _guarded(request, _act(action_id, request))


async def finish(request: Request, receipt: Receipt) -> None:
    """Run what the command left for after its reply."""
    for job in request.jobs:
        try:
            await job(receipt)
        except StorageError as error:
            log.warning("The work after a reply met a database failure: %s", error)
        except Exception:
            log.exception("The work after a reply failed")


async def _guarded(request: Request, answering: Awaitable[Reply]) -> Reply:
    try:
        return await answering
    except mistakes.REFUSALS as mistake:
        return mistakes.refusal_reply(mistake, request.usage)
    except StorageError as error:
        log.warning("A request met a database failure: %s", error)
        request.services.note_outage()
        return Reply(mistakes.storage_trouble(), private=True)
    except Exception:
        reference = secrets.token_hex(3)
        log.exception("Request failed, reference %s", reference)
        return Reply(mistakes.apology(reference), private=True)


async def _typed(request: Request) -> Reply:
    _check_length(request)
    words = reading.words(request.text)
    if len(words) > 1 and all(map(is_word, words)):
        return await _run("judge", request)
    name, rest = reading.split_command(request.text)
    if name in BY_NAME or not name:
        request.text = rest
        return await _run(name or "help", request)

    suggestion = nearest(name, BY_NAME)
    if dictionary().get(name.upper()) or (is_word(name) and words[1:]):
        suggestion = None
    lost = not any(map(is_word, words))
    if suggestion and lost:
        raise UnknownCommand(name, suggestion)
    # It could be words, a slip or a guess at a command, so the reply allows for each.
    reply = await answer_command("judge", request)
    hint = mistakes.see_help(request.usage) if lost else None
    if suggestion:
        hint = mistakes.did_you_mean(suggestion, request.usage)
    return replace(reply, text=lines(reply.text, hint))


async def _run(name: str, request: Request) -> Reply:
    _check_length(request)
    if name not in BY_NAME:
        raise UnknownCommand(name, None)
    command = BY_NAME[name]
    if not command.anywhere:
        require_play_channel(request)
    return await command.run(request)


async def _act(action_id: str, request: Request) -> Reply:
    name, *arguments = action_id.split(":")
    if name not in ACTIONS:
        raise UnknownButton
    return await ACTIONS[name](request, *arguments)


def _check_length(request: Request) -> None:
    if len(request.text) > LONGEST_TEXT:
        raise TooLong(LONGEST_TEXT)
