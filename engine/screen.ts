/** Draws the state of the game on the LEDs. */
namespace __pong.screen {
    const SIZE = 5
    const FULL = 255
    const DIM = 48
    /** Animations move on every 128 ms. */
    const TICK_SHIFT = 7

    let isOn = true
    let ballBrightness = FULL
    let myPaddleBrightness = DIM
    let theirPaddleBrightness = DIM

    /** The LEDs that we lit last, as a picture. */
    let lit = 0
    let drawnChanges = 0
    let drawnTick = -1
    let scoreShownAt = 0

    /** Makes the next update draw, for a change that the rules did not count. */
    export function refresh(): void {
        drawnTick = -1
    }

    export function update(): void {
        if (rules.phase != rules.Phase.Score) scoreShownAt = status.now
        // The score scrolls from its start once a handler or a pause is over.
        else if (status.eitherHas(status.HOLDS)) scoreShownAt = status.now
        if (status.has(status.BUSY)) return
        if (isOn == false) return

        // In a rally nothing moves but by a change.
        const tick = rules.phase == rules.Phase.Rally ? 0 : status.now >> TICK_SHIFT
        if (tick == drawnTick) if (rules.changes == drawnChanges) return
        drawnTick = tick
        drawnChanges = rules.changes
        draw(tick)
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

    /** Clears our picture, but not one that the student has drawn since. */
    export function release(): void {
        let showing = 0
        for (let i = 0; i < SIZE * SIZE; i++)
            showing = (showing << 1) | (led.point(i % SIZE, Math.idiv(i, SIZE)) ? 1 : 0)
        if (showing == lit) basic.clearScreen()
        lit = 0
        refresh()
    }

    /** Draws over the last frame and then wipes what is left of it. Clearing first makes dim LEDs flicker. */
    function draw(tick: number): void {
        let picture = 0
        lit = 0
        if (status.eitherHas(status.DEAF)) picture = pictures.CROSS
        else if (rules.phase >= rules.Phase.Rematch) picture = invitation(tick)
        else if (status.eitherHas(status.PAUSED)) picture = pictures.PAUSE
        else if (rules.phase == rules.Phase.Result) picture = face()
        else if (rules.phase == rules.Phase.Score) drawScore()
        else drawCourt(tick)

        lit |= picture
        let bit = 1
        for (let y = SIZE - 1; y >= 0; y--)
            for (let x = SIZE - 1; x >= 0; x--, bit += bit)
                if ((lit & bit) == 0) led.unplot(x, y)
                else if ((picture & bit) != 0) led.plot(x, y)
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
        drawLine(rules.myPaddle, rules.NEAR_ROW, rules.paddleWidth, myPaddleBrightness)
        drawLine(rules.theirPaddle, rules.farRow, rules.paddleWidth, theirPaddleBrightness)
        // A ball that is out blinks.
        if (rules.phase == rules.Phase.Out) if ((tick & 1) == 0) return
        plot(rules.ballColumn(), rules.ballRow, ballBrightness)
    }

    /** As dots, if they fit. The net between them tells them from paddles. */
    function drawScore(): void {
        const most = Math.max(rules.winningScore, Math.max(rules.myScore, rules.theirScore))
        if (most > SIZE) return drawNumbers()
        drawLine(0, 0, rules.theirScore, FULL)
        drawLine(0, 2, SIZE, DIM)
        drawLine(0, rules.NEAR_ROW, rules.myScore, FULL)
    }

    /** Scrolls "12-9": my score first and bright. */
    function drawNumbers(): void {
        const start = 2 - ((status.now - scoreShownAt) >> TICK_SHIFT)
        const dash = drawNumber(rules.myScore, start, FULL)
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
                if ((bits & 1) == 1) plot(x + column, y, brightness)
        return x + 4
    }

    function drawLine(x: number, y: number, length: number, brightness: number): void {
        for (let i = 0; i < length; i++) plot(x + i, y, brightness)
    }

    function plot(x: number, y: number, brightness: number): void {
        if (brightness == 0) return
        if (Math.min(x, y) < 0) return
        if (x >= SIZE) return
        // A V1 dims the display by cutting off at its brightness, which would make paddles as bright as the ball.
        if (brightness < FULL) brightness = (brightness * led.brightness() + FULL) >> 8
        led.plotBrightness(x, y, brightness)
        lit |= (1 << (SIZE * SIZE - 1)) >> (y * SIZE + x)
    }
}
