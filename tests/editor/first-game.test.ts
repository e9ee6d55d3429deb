import assert from "node:assert/strict"
import { picture, seeCourt } from "../../tools/simulator/sight.ts"
import {
    download,
    dragInto,
    editorTest,
    inWorkspace,
    ledsOf,
    newProjectWithPong,
    pressA,
    until,
} from "../support/editor.ts"
import { PICTURES } from "../support/play.ts"

const pictureOn = async (page, board) => picture(await ledsOf(page, board))
const invites = async (page, board) =>
    [PICTURES.pointAtA, PICTURES.pointAtB].includes(await pictureOn(page, board))

/** The editor restarts its simulator when it likes, so each board is pressed whenever it asks. */
function startMatch(page, boards) {
    return until(page, async () => {
        for (const board of boards) if (await invites(page, board)) await pressA(page, board)
        return seeCourt(await ledsOf(page, 0)) !== undefined
    })
}

editorTest(
    "a child adds Pong, drags in one block, plays a point and downloads it",
    async (page) => {
        await newProjectWithPong(page)
        await dragInto(page, "pong", "pong_play", "pxt-on-start")
        await until(page, () => invites(page, 1))
        await startMatch(page, [0, 1])

        let scores = []
        await until(page, async () => {
            scores = [await pictureOn(page, 0), await pictureOn(page, 1)]
            return scores.every((score) => score.includes("+++++"))
        })
        assert.deepEqual(scores.sort(), [
            "#.... ..... +++++ ..... .....",
            "..... ..... +++++ ..... #....",
        ])

        const hex = await download(page)
        assert.ok(
            hex.includes("0A9900C0DE") && hex.includes("0A9903C0DE"),
            "it has a V1 part and a V2 part",
        )
    },
)

editorTest(
    "the start project plays on two boards, with the computer one click away",
    async (page) => {
        await page.goto("/open/examples/radio-game")
        await until(page, async () =>
            [await ledsOf(page, 0), await ledsOf(page, 1)].every((leds) => seeCourt(leds)?.ball),
        )

        await page.getByRole("link", { name: "Pong against the computer" }).click()
        await inWorkspace(page, "pong_play_computer").waitFor()
        await startMatch(page, [0])
    },
)
