/** The computer player. It can play either paddle: the opponent's, or this board's as autopilot. */
namespace __pong.computer {
    const MISJUDGED_BY_COLUMNS = 2

    export let level: PongLevel

    let nextStepAt = 0
    let judgedShot = -1
    let error: number

    export function playOpponent(): void {
        const STEPS_A_SECOND_BY_LEVEL = hex`03 04 06`
        if (status.now < nextStepAt) return
        const paddle = rules.theirPaddle
        rules.placePaddles(rules.myPaddle, paddle + chase(paddle, -1, level))
        if (rules.theirPaddle == paddle) return
        const chosenSpeed = settings.computerSpeed
        nextStepAt =
            status.now +
            Math.idiv(1000, chosenSpeed > 0 ? chosenSpeed : STEPS_A_SECOND_BY_LEVEL[level])
        rules.changes++
    }

    /** Which way to step (-1, 0 or 1) with the paddle that a ball of this heading is coming to. */
    export function chase(paddle: number, heading: number, skill: PongLevel): number {
        if (rules.phase != rules.Phase.Rally) {
            judgedShot = -1
            return 0
        }
        if (rules.heading != heading) return 0
        if (judgedShot != rules.rally) judge(skill)

        const column = rules.ballColumn() + error
        if (column < paddle) return -1
        return column < paddle + rules.paddleWidth ? 0 : 1
    }

    /** Like a person, it is fooled most by steep shots. Hard is fooled by nothing else. */
    function judge(skill: PongLevel): void {
        const CARE_BY_LEVEL = hex`00 10 20`
        const percentMisjudged = 20 + (Math.abs(rules.slope) << 2) - CARE_BY_LEVEL[skill]
        judgedShot = rules.rally
        error = 0
        if (randint(1, 100) <= percentMisjudged)
            error = rules.slope > 0 ? -MISJUDGED_BY_COLUMNS : MISJUDGED_BY_COLUMNS
    }
}
