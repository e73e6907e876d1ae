"""One set of cases for both clients' copies of a table. A case's snapshots amend a common view."""

import json
from pathlib import Path

import msgpack
import pytest

from iceflow_client.replica import GapError, Replica
from iceflow_protocol import codec, diffs, replies
from iceflow_protocol.shapes import unstructure
from tests.support.node import evaluate

FILE = json.loads((Path(__file__).parents[1] / "cases" / "replicas.json").read_bytes())
IN_THE_PAGE = """async (cases) => {
  const { applied, choicesOf, fromSnapshot, permitFor } = await import("./net/replica.js");
  return cases.map(([heard, asked]) => {
    let replica = null;
    for (const message of heard) {
      if (message.type === "snapshot") replica = fromSnapshot(message, replica);
      else replica = applied(replica, message);
      if (!replica) return { gap: true };
    }
    return {
      view: replica.view,
      steps: replica.steps.map(({ step }) => step),
      choices: choicesOf(replica).map(({ step }) => step),
      chat: replica.chat.map(({ text }) => text),
      news: replica.heard?.news.map(({ kind }) => kind),
      may: asked.filter(([intent, seat]) => permitFor(replica, intent, seat ?? undefined)),
    };
  });
}"""


def in_python(heard, asked):
    replica = None
    try:
        for reply in map(codec.decode_reply, map(msgpack.packb, heard)):
            if isinstance(reply, replies.Snapshot):
                replica = Replica(reply, replica)
            else:
                replica.apply(reply)
    except GapError:
        return {"gap": True}
    return {
        "view": unstructure(replica.view),
        "steps": [each.step for each in replica.steps],
        "choices": [each.step for each in replica.choices],
        "chat": [each.text for each in replica.chat],
        "news": [each.kind for _, each in replica.news],
        "may": [each for each in asked if replica.may(*each)],
    }


def inputs(case):
    heard = [
        each | {"board": FILE["board"], "view": diffs.patch(FILE["view"], each["view"])}
        if "view" in each
        else each
        for each in case["heard"]
    ]
    return [heard, case["expect"].get("may", []) + case["expect"].get("may_not", [])]


def check(case, found):
    expected = {key: value for key, value in case["expect"].items() if key != "may_not"}
    if "may_not" in case["expect"]:
        expected.setdefault("may", [])
    found["view"] = {key: found["view"].get(key) for key in expected.get("view", ())}
    assert {key: found.get(key) for key in expected} == expected, case["name"]


@pytest.mark.parametrize("case", FILE["cases"], ids=lambda case: case["name"])
def test_in_the_terminal(case):
    check(case, in_python(*inputs(case)))


async def test_in_the_page():
    found = await evaluate(IN_THE_PAGE, [inputs(case) for case in FILE["cases"]])
    for case, each in zip(FILE["cases"], found, strict=True):
        check(case, each)
