// Lets a test call the blocks of a running program, as a student's own handlers would.
import type { Board } from "../../tools/simulator/board.ts"

const FIRST_SOURCE = 9000

/** Everything that a test can pass for `n`. */
export const NUMBERS = [
    0,
    1,
    2,
    3,
    4,
    5,
    7,
    9,
    10,
    12,
    30,
    99,
    255,
    -1,
    0.4,
    2.5,
    1000,
    1e12,
    NaN,
    Infinity,
    -Infinity,
]

const COMMANDS = {
    play: "pong.play(pick(n, 3))",
    playComputer: "pong.playComputer(pick(n, 3))",
    playClassic: "pong.playClassic(pick(n, 3))",
    stop: "pong.stop()",
    setPaused: "pong.setPaused(n > 0)",
    setWinningScore: "pong.setWinningScore(n)",
    setBallSpeed: "pong.setBallSpeed(n)",
    setPaddleWidth: "pong.setPaddleWidth(n)",
    setMyPaddleSpeed: "pong.setPaddleSpeed(PongPlayer.Me, n)",
    setComputerSpeed: "pong.setPaddleSpeed(PongPlayer.Opponent, n)",
    setCourt: "pong.setCourt(pick(n, 2))",
    setSound: "pong.setSound(n > 0)",
    setDisplay: "pong.setDisplay(n > 0)",
    setBallBrightness: "pong.setBrightness(PongPart.Ball, n)",
    setMyBrightness: "pong.setBrightness(PongPart.MyPaddle, n)",
    setTheirBrightness: "pong.setBrightness(PongPart.OpponentPaddle, n)",
    dimDisplay: "led.setBrightness(n)",
    setControls: "pong.setControls(pick(n, 4))",
    movePaddle: "pong.movePaddle(pick(n, 2))",
    movePaddleTo: "pong.movePaddleTo(n)",
    onSlowEvent: "pong.onEvent(pick(n, 10), () => basic.showIcon(IconNames.Heart))",
    onSlowFrame: "pong.onFrame(() => basic.pause(50))",
    report: `serial.writeLine([pong.ball(PongBall.X), pong.ball(PongBall.Y), pong.ball(PongBall.SpeedX),
        pong.ball(PongBall.SpeedY), pong.paddle(PongPlayer.Me), pong.paddle(PongPlayer.Opponent),
        pong.score(PongPlayer.Me), pong.score(PongPlayer.Opponent), pong.statistic(PongStatistic.Rally),
        pong.statistic(PongStatistic.Level), pong.statistic(PongStatistic.Seconds), pong.isMaster(),
        pong.isState(PongState.Waiting), pong.isState(PongState.Playing), pong.isState(PongState.Paused)].join(" "))`,
}

export type Command = keyof typeof COMMANDS
export const COMMAND_NAMES = Object.keys(COMMANDS) as Command[]

export const REMOTE_CONTROL = `
const remoteNumbers = [${NUMBERS.join(", ").replaceAll("Infinity", "1 / 0")}]
function pick(n: number, choices: number): number { return Math.abs(n | 0) % choices }
${Object.values(COMMANDS)
    .map(
        (code, i) => `control.onEvent(${FIRST_SOURCE + i}, 0, () => {
            const n = remoteNumbers[control.eventValue() - 1]
            ${code}
        })`,
    )
    .join("\n")}
`

export function call(board: Board, command: Command, n = 0) {
    const index = NUMBERS.findIndex((known) => Object.is(known, n))
    if (index < 0) throw new Error(`Add ${n} to NUMBERS`)
    board.raiseEvent(FIRST_SOURCE + COMMAND_NAMES.indexOf(command), index + 1)
}

/** What every reporter block says now. */
export function report(board: Board) {
    const before = board.lines.length
    call(board, "report")
    // The simulator interrupts a program that has not paused lately.
    while (board.lines.length === before) board.clock.run(1)
    const words = board.lines[board.lines.length - 1].text.split(" ")
    const [x, y, speedX, speedY, paddle, theirPaddle, mine, theirs, rally, level, seconds] =
        words.map(Number)
    const state = ["Waiting", "Playing", "Paused"].filter((_, i) => words[12 + i] === "true").join()
    const isMaster = words[11] === "true"
    return {
        x,
        y,
        speedX,
        speedY,
        paddle,
        theirPaddle,
        mine,
        theirs,
        rally,
        level,
        seconds,
        isMaster,
        state,
    }
}
