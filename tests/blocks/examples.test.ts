import assert from "node:assert/strict"
import { test } from "node:test"
import { programsOf } from "../../tools/markdown.ts"
import { eventsOf, pointsOf, resultsOf } from "../../tools/simulator/event-log.ts"
import { addPlayer } from "../../tools/simulator/player.ts"
import {
    film,
    finishMatch,
    inMatch,
    nextPoint,
    PICTURES,
    shows,
    switchOn,
} from "../support/play.ts"
import { report } from "../support/remote.ts"

const example = (name) => programsOf(`examples/${name}.md`)[0]
const [PIN_1, PIN_2, CLICK, GESTURE, SHAKE] = [101, 102, 3, 13, 11]

test("the radio game starts by itself, and one player on the master plays it", async () => {
    const { world, boards } = await switchOn(Array(2).fill(example("radio-game")))
    world.runUntil(() => boards.every((board) => report(board).state === "Playing"), 3000)
    const master = boards.find((board) => report(board).isMaster)
    addPlayer(world, master)
    finishMatch(world)
    for (const board of boards) assert.ok(eventsOf(board, "Hit").length > 5)
    world.run(15_000)
    assert.equal(report(master).state, "Waiting", "the rematch waits for the player")
})

test("the computer game is played to its end", async () => {
    const { world, boards } = await inMatch([example("computer-game")])
    addPlayer(world, boards[0])
    finishMatch(world)
    assert.equal(resultsOf(boards[0])[0].name, "MatchWon")
})

test("1: the rules are changed", async () => {
    const { world, boards } = await inMatch([example("1-change-the-rules")])
    assert.equal(boards[0].leds().filter((value) => value === 120).length, 3)
    finishMatch(world)
    assert.equal(Math.max(report(boards[0]).mine, report(boards[0]).theirs), 3)
})

test("2: the picture, the tone and the text all play", async () => {
    const { world, boards } = await inMatch([example("2-react")], { seed: 2 })
    addPlayer(world, boards[0])
    const frames = film(world, boards[0], 90_000)
    assert.equal(frames.filter((frame) => frame === PICTURES.heart).length, 5)
    assert.ok(frames.includes("#...# #...# #.#.# ##.## #...#"), "the W of WOW")
    assert.equal(boards[0].tones.filter(({ hz }) => hz === 131).length, report(boards[0]).theirs)
})

test("3: pins start and move, and a shake changes to tilt", async () => {
    const { world, boards } = await switchOn([example("3-other-controls")])
    const [board] = boards
    const after = (source, value) => (
        board.raiseEvent(source, value),
        world.run(220),
        report(board).paddle
    )
    assert.deepEqual([after(PIN_1, CLICK), after(PIN_2, CLICK), after(PIN_1, CLICK)], [1, 2, 1])
    board.tilt(-400)
    assert.equal(after(GESTURE, SHAKE), 0)
})

test("4: the boards play by themselves until one is taken over", async () => {
    const { world, boards } = await switchOn(Array(2).fill(example("4-autopilot")))
    finishMatch(world)
    assert.ok(eventsOf(boards[0], "Hit").length > 5)
    world.runUntil(() => report(boards[0]).state === "Playing", 5000)
    boards[0].tap("A")
    world.run(100)
    const { paddle } = report(boards[0])
    for (let i = 0; i < 3; i++)
        assert.equal((nextPoint(world, boards[0]), report(boards[0]).paddle), paddle)
})

test("5: the bot that predicts and aims beats the follower", async () => {
    const { world, boards } = await switchOn(Array(2).fill(example("5-write-a-bot")))
    finishMatch(world, boards, 3)
    const points = pointsOf(boards.find((board) => report(board).isMaster))
    assert.ok(points.filter(({ name }) => name === "PointWon").length > 0.75 * points.length)
    assert.ok(
        points.some(({ name, rally }) => name === "PointWon" && rally < 18),
        "before the ball is at its fastest",
    )
})

test("6: the game is drawn sideways from the reporters", async () => {
    const { world, boards } = await inMatch([example("6-own-display")])
    for (let i = 0; i < 50; i++) {
        world.run(100)
        const { x, y, paddle } = report(boards[0])
        const rows = shows(boards[0]).split(" ")
        assert.deepEqual([rows[x][4 - y], rows[paddle][0], rows[paddle + 1][0]], ["#", "#", "#"])
        assert.ok(!rows.join().includes("+"))
    }
})
