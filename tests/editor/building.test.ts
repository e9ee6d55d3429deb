import assert from "node:assert/strict"
import { compileForSimulator } from "../../tools/compiler/compile.ts"
import { readText } from "../../tools/project.ts"
import {
    cornerOf,
    drag,
    dragInto,
    editorTest,
    inWorkspace,
    javaScriptOf,
    typeInto,
} from "../support/editor.ts"

const START = "/open/examples/computer-game"
const PLAY = "pong.playComputer(PongLevel.Easy)"
const oneLine = (code) => code.replace(/\s+/g, " ").trim()
const belowStart = (page) => cornerOf(inWorkspace(page, "pxt-on-start"), 0, 400)

editorTest("changing the rules by dragging", async (page) => {
    await page.goto(START)
    await dragInto(page, "pong", "pong_set_ball_speed", "pxt-on-start")
    await typeInto(page, "pong_set_ball_speed", "7")
    await dragInto(page, "pong", "pong_set_winning_score", "pxt-on-start")
    await typeInto(page, "pong_set_winning_score", "3")
    await dragInto(page, "pong", "pong_set_sound", "pxt-on-start")
    assert.equal(
        oneLine(await javaScriptOf(page)),
        `pong.setSound(false) pong.setWinningScore(3) pong.setBallSpeed(7) ${PLAY}`,
    )
})

editorTest("reacting to a point by dragging", async (page) => {
    await page.goto(START)
    await drag(page, "pong", "pong_on_event", await belowStart(page))
    await dragInto(page, "basic", "basic_show_icon", "pong_on_event")
    assert.equal(
        oneLine(await javaScriptOf(page)),
        `pong.onEvent(PongEvent.PointWon, function () { basic.showIcon(IconNames.Heart) }) ${PLAY}`,
    )
})

editorTest("writing a bot by dragging", async (page) => {
    await page.goto(START)
    await drag(page, "pongmore", "pong_on_frame", await belowStart(page))
    await dragInto(page, "pong", "pong_move_paddle_to", "pong_on_frame")
    await drag(
        page,
        "pong",
        "pong_ball",
        await cornerOf(inWorkspace(page, "pong_move_paddle_to").locator(".blocklyShadow").first()),
    )
    assert.equal(
        oneLine(await javaScriptOf(page)),
        `pong.onFrame(function () { pong.movePaddleTo(pong.ball(PongBall.X)) }) ${PLAY}`,
    )
})

editorTest("a project saved with version 1.0.0 opens whole", async (page) => {
    await page.goto(START)
    await inWorkspace(page, "pong_play_computer").waitFor()
    await page.evaluate(
        (xml) => globalThis.E.getEditor().overrideBlocksFile(xml),
        readText("tests/released/1.0.0.blocks"),
    )
    await inWorkspace(page, "pong_play_classic").waitFor()
    const code = await javaScriptOf(page)
    const lines = (text) => text.split("\n").map(oneLine).filter(Boolean).sort()
    assert.deepEqual(lines(code), lines(readText("tests/released/1.0.0.txt")))
    await compileForSimulator(code)
})
