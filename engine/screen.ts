/** Decides what the LEDs show. */
namespace __pong.screen {
    const DIM = 48
    /** Animations move on every 128 ms. */
    const TICK_SHIFT = 7

    let isOn = true
    let ballBrightness = leds.FULL
    let myPaddleBrightness = DIM
    let theirPaddleBrightness = DIM

    let drawnChanges: number
    let drawnTick: number
    let scoreShownAt: number

    /** Makes the next update draw, for a change that the rules did not count. */
    export function refresh(): void {
        drawnTick = -1
    }

    export function update(): void {
        // The score scrolls from its start when it is new, and again after a handler or a pause.
        if (rules.phase != rules.Phase.Score) scoreShownAt = status.now
        else if (status.eitherHas(status.HOLDS)) scoreShownAt = status.now
        if (handlers.haveLeds()) return refresh()
        if (isOn == false) return

        // In a rally nothing moves but by a change.
        const tick = rules.phase == rules.Phase.Rally ? 0 : status.now >> TICK_SHIFT
        if (tick == drawnTick) if (rules.changes == drawnChanges) return
        drawnTick = tick
        drawnChanges = rules.changes
        draw(tick)
    }

    export function release(): void {
        leds.release()
        refresh()
    }

    export function turn(on: boolean): void {
        if (isOn && !on) release()
        isOn = on
    }

    export function setBrightness(part: PongPart, brightness: number): void {
        if (part == PongPart.Ball) ballBrightness = brightness
        else if (part == PongPart.MyPaddle) myPaddleBrightness = brightness
        else theirPaddleBrightness = brightness
    }

    function draw(tick: number): void {
        let picture = 0
        leds.beginFrame()
        if (status.eitherHas(status.DEAF)) picture = pictures.CROSS
        else if (rules.phase >= rules.Phase.Rematch) picture = invitation(tick)
        else if (status.eitherHas(status.PAUSED)) picture = pictures.PAUSE
        else if (rules.phase == rules.Phase.Result) picture = face()
        else if (rules.phase == rules.Phase.Score) drawScore()
        else drawCourt(tick)
        leds.endFrame(picture)
    }

    function invitation(tick: number): number {
        if (status.has(status.HEARS_ONLY_OTHER_VERSION)) return pictures.QUESTION
        if (status.has(status.READY))
            return (tick & 2) == 0 ? pictures.SMALL_RIPPLE : pictures.BIG_RIPPLE
        if (rules.phase == rules.Phase.Rematch) if ((tick & 8) == 0) return face()
        return (tick & 4) == 0 ? pictures.POINT_AT_A : pictures.POINT_AT_B
    }

    function face(): number {
        return rules.myScore > rules.theirScore ? pictures.HAPPY : pictures.SAD
    }

    function drawCourt(tick: number): void {
        leds.plotLine(rules.myPaddle, rules.NEAR_ROW, rules.paddleWidth, myPaddleBrightness)
        leds.plotLine(rules.theirPaddle, rules.farRow, rules.paddleWidth, theirPaddleBrightness)
        // A ball that is out blinks.
        if (rules.phase == rules.Phase.Out) if ((tick & 1) == 0) return
        leds.plot(rules.ballColumn(), rules.ballRow, ballBrightness)
    }

    /** As dots, if they fit. The net between them tells them from paddles. */
    function drawScore(): void {
        const most = Math.max(rules.winningScore, Math.max(rules.myScore, rules.theirScore))
        if (most > leds.SIZE) return drawNumbers()
        leds.plotLine(0, 0, rules.theirScore, leds.FULL)
        leds.plotLine(0, 2, leds.SIZE, DIM)
        leds.plotLine(0, rules.NEAR_ROW, rules.myScore, leds.FULL)
    }

    /** Scrolls "12-9": my score first and bright. */
    function drawNumbers(): void {
        const start = 2 - ((status.now - scoreShownAt) >> TICK_SHIFT)
        const dash = drawNumber(rules.myScore, start, leds.FULL)
        drawNumber(rules.theirScore, drawGlyph(pictures.DASH, dash, DIM), DIM)
    }

    /** Returns the column for whatever comes next, as drawGlyph does. */
    function drawNumber(value: number, x: number, brightness: number): number {
        if (value > 9) x = drawNumber(Math.idiv(value, 10), x, brightness)
        return drawGlyph(value % 10, x, brightness)
    }

    function drawGlyph(glyph: number, x: number, brightness: number): number {
        for (let column = 0; column < 3; column++)
            for (let y = 0, bits = pictures.glyphColumn(glyph, column); bits > 0; y++, bits >>= 1)
                if ((bits & 1) == 1) leds.plot(x + column, y, brightness)
        return x + 4
    }
}
