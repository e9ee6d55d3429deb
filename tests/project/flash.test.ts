import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { test } from "node:test"
import { compileForBoards } from "../../tools/compiler/compile.ts"
import { BUDGETS, GAMES } from "../../tools/programs.ts"
import { readText, ROOT } from "../../tools/project.ts"

for (const [name, { source, limit }] of Object.entries(BUDGETS))
    test(`${name}: at most ${limit} bytes of a V1, as docs/figures.md says`, async () => {
        const { v1, v2 } = await compileForBoards(source)
        assert.ok(v1.bytes <= limit, `${v1.bytes} bytes`)
        const row = [name, ...[v1.bytes, v2.bytes].map((bytes) => bytes.toLocaleString("en"))].join(
            " +\\| ",
        )
        assert.match(readText("docs/figures.md").match(new RegExp(`${name}.*`))[0], new RegExp(row))
    })

test("a program carries no code for the modes that it does not use", async () => {
    const [radio, computer] = [
        await compileForBoards(GAMES.radio.source),
        await compileForBoards(GAMES.computer.source),
    ]
    const parts = ({ v1 }) =>
        ["classic", "link", "computer"].filter((part) =>
            v1.listing.includes(`Function pong/engine/${part}`),
        )
    assert.deepEqual([parts(radio), parts(computer)], [["link"], ["computer"]])
})

test("npm run build writes a universal hex for each game", () => {
    execFileSync(process.execPath, ["--import=tsx", "tools/build.ts"], { cwd: ROOT })
    for (const game of Object.keys(GAMES)) {
        const hex = readText(`built/pong-${game}.hex`)
        assert.ok(
            hex.includes("0A9900C0DE") && hex.includes("0A9903C0DE"),
            "it has a V1 part and a V2 part",
        )
        assert.ok(hex.endsWith(":00000001FF\n"))
    }
})
