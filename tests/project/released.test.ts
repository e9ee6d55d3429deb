// What is in tests/released is in use somewhere. Add to it, and never change it.
import assert from "node:assert/strict"
import { test } from "node:test"
import { compileForSimulator } from "../../tools/compiler/compile.ts"
import { describeBlocks, fromPython, toBlocks, toPython } from "../../tools/compiler/convert.ts"
import { readText } from "../../tools/project.ts"
import { publicNames } from "../support/api.ts"

const SAVED_PROGRAM = readText("tests/released/1.0.0.txt")
const callsIn = (code) => code.match(/\bpong\.\w+|\bPong\w+\.\w+/g).sort()

test("block ids, function and parameter names and enum members are those that were released", async () => {
    assert.deepEqual(
        (await publicNames()).sort(),
        readText("tests/released/names.txt").trim().split("\n").sort(),
    )
})

test("the released npm scripts are all there", () => {
    const { scripts } = JSON.parse(readText("package.json"))
    for (const name of [
        "start",
        "test",
        "build",
        "bench",
        "pictures",
        "strings",
        "lint",
        "format",
        "typecheck",
        "pxt",
    ])
        assert.ok(scripts[name], name)
})

test("every block goes from JavaScript to blocks, and to Python and back", async () => {
    const xml = await toBlocks(SAVED_PROGRAM)
    for (const { attributes } of await describeBlocks())
        assert.ok(xml.includes(`"${attributes.blockId}"`), attributes.blockId)
    const back = await fromPython(await toPython(SAVED_PROGRAM))
    assert.deepEqual(callsIn(back), callsIn(SAVED_PROGRAM))
    await compileForSimulator(back)
})
