"""A chat bot in miniature: each line of input that starts with ! is a command for Overseer.

    echo '!attack ada scav_1' | python3 examples/bot.py overseer -C my_campaign
"""

import json
import subprocess
import sys

# Players must not reach `lua`, `export` or `undo`.
ALLOWED = {"roll", "test", "attack", "show", "status", "ap"}


def answer(overseer: subprocess.Popen[str], command: str) -> str:
    assert overseer.stdin and overseer.stdout
    if command.partition(" ")[0] not in ALLOWED:
        return "I only know: " + ", ".join(sorted(ALLOWED))
    print(command, file=overseer.stdin, flush=True)
    reply = json.loads(overseer.stdout.readline())
    if not reply["ok"]:
        return "Sorry: " + reply["error"]["message"]
    return reply["text"] + ("\nNice shot!" if reply["result"].get("down") else "")


def main() -> None:
    program = [*(sys.argv[1:] or ["overseer"]), "--json"]
    with subprocess.Popen(program, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as overseer:
        for message in sys.stdin:
            if message.startswith("!"):
                print(answer(overseer, message[1:].strip()), flush=True)


if __name__ == "__main__":
    main()
