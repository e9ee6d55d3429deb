/** Moves this board's paddle, and knows whether its player is ready for a match. */
namespace __pong.controls {
    const READY_MS = 10000
    /** Longer than a tap, so that a tap is one step at any paddle speed. */
    const FIRST_REPEAT_MS = 250
    const MILLI_G_PER_COLUMN = 200
    /** More than half a column, so that a shaky hand does not flicker between two. */
    const TILT_TO_LEAVE_COLUMN = 150
    const NO_GOAL = -1

    let chosen: PongControls = PongControls.Buttons
    /** Says which way to step. A variable, so that other controls cost no flash unless chosen. */
    let steer: () => number
    let goal = NO_GOAL
    let nextStepAt = 0
    let readyUntil = 0

    export function choose(controls: PongControls): void {
        chosen = controls
        if (controls == PongControls.Tilt) steer = tilt
        else if (controls == PongControls.Autopilot) steer = autopilot
        else steer = (): number => 0
    }

    export function update(): void {
        let direction = chosen == PongControls.Buttons ? heldButton() : steer()
        if (goal != NO_GOAL) {
            direction = Math.clamp(-1, 1, rules.onCourt(goal) - rules.myPaddle)
            if (direction == 0) goal = NO_GOAL
        }
        glide(direction)

        if (rules.phase < rules.Phase.Rematch) readyUntil = 0
        status.set(status.READY, status.now < readyUntil)
    }

    export function reset(): void {
        goal = NO_GOAL
        readyUntil = 0
    }

    /** A button moves the paddle at once, however fast the taps come. */
    export function pressButton(direction: number): void {
        getReady()
        if (chosen != PongControls.Buttons) return
        goal = NO_GOAL
        step(direction)
        nextStepAt = status.now + FIRST_REPEAT_MS
    }

    export function moveBy(direction: number): void {
        getReady()
        goal = NO_GOAL
        glide(direction)
    }

    /** Even the first step takes its time. Otherwise a bot that only follows the ball could never miss. */
    export function moveTo(column: number): void {
        getReady()
        if (goal == NO_GOAL) waitOneStep()
        goal = column
    }

    function getReady(): void {
        if (rules.phase >= rules.Phase.Rematch) readyUntil = control.millis() + READY_MS
    }

    /** Steps, unless that would be faster than the paddle's speed. */
    function glide(direction: number): void {
        if (direction == 0) return
        if (status.now >= nextStepAt) step(direction)
    }

    function step(direction: number): void {
        if (rules.phase > rules.Phase.Out) return
        if (status.eitherHas(status.PAUSED | status.DEAF)) return
        const before = rules.myPaddle
        rules.placePaddles(before + direction, rules.theirPaddle)
        if (rules.myPaddle == before) return
        rules.changes++
        waitOneStep()
    }

    function waitOneStep(): void {
        nextStepAt = status.now + Math.idiv(1000, rules.paddleSpeed)
    }

    function heldButton(): number {
        const left = input.buttonIsPressed(Button.A) ? -1 : 0
        return input.buttonIsPressed(Button.B) ? left + 1 : left
    }

    function tilt(): number {
        const halfColumnsFromMiddle = 2 * rules.myPaddle + rules.paddleWidth - rules.COLUMNS
        const lean =
            input.acceleration(Dimension.X) - halfColumnsFromMiddle * (MILLI_G_PER_COLUMN >> 1)
        if (lean < -TILT_TO_LEAVE_COLUMN) return -1
        return lean > TILT_TO_LEAVE_COLUMN ? 1 : 0
    }

    function autopilot(): number {
        getReady()
        return computer.chase(rules.myPaddle, 1, PongLevel.Normal)
    }
}
