"""The page's pure modules, run by Node.js with no browser."""

import json
import shutil
from asyncio.subprocess import PIPE

import pytest

from iceflow_client import WEB_FOLDER
from tests.support.commands import started

_RUN = """
import { readdirSync, readFileSync } from "node:fs";
import { speak } from "./base/text.js";
globalThis.speak = (language) => {
  const folder = `../locales/${language}`;
  const subjects = readdirSync(folder).map((name) => JSON.parse(readFileSync(`${folder}/${name}`)));
  speak(Object.assign({}, ...subjects));
};
globalThis.speak("en");
const { script, given } = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify((await (await eval(script))(...given)) ?? null));
"""


async def evaluate(script, *arguments):
    """Call a JavaScript function, which may `import("./board/model/selection.js")` and the like.

    The texts are English, until it calls `speak("zh-Hant")`.
    """
    if not shutil.which("node"):
        pytest.skip("needs Node.js")
    command = "node", "--input-type=module", "--eval", _RUN
    async with started(*command, stdin=PIPE, cwd=WEB_FOLDER / "src") as node:
        out, errors = await node.communicate(
            json.dumps({"script": script, "given": arguments}).encode()
        )
    assert node.returncode == 0, errors.decode()
    return json.loads(out)


async def call(module, name, *arguments):
    return await evaluate(f"import('./{module}.js').then((all) => all.{name})", *arguments)
