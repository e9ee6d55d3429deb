/** Runs the frames. The opponent is handed in, so that the compiler can drop unused modes. */
namespace __pong.loop {
    /** A V1 rounds this up to 12 ms. */
    const FRAME_MS = 10
    /** If the student's code hogs the board, the game slows down and does not jump. */
    const LONGEST_FRAME_MS = 50

    export const enum Mode {
        Stopped,
        Computer,
        Radio,
        Classic,
    }

    export let mode: Mode = Mode.Stopped

    let meetOpponent: () => void
    let tellOpponent: () => void
    let hasFiber = false
    /** A slow browser's simulator can interrupt a frame, and start another meanwhile. */
    let isInFrame = false

    /** Each frame calls meet before the rules, and tell after them. */
    export function start(newMode: Mode, meet: () => void, tell: () => void): void {
        mode = newMode
        meetOpponent = meet
        tellOpponent = tell
        if (hasFiber) return
        hasFiber = true

        // The student's button blocks use the click event, so the down event is free.
        control.onEvent(DAL.MICROBIT_ID_BUTTON_A, DAL.MICROBIT_BUTTON_EVT_DOWN, () => press(-1))
        control.onEvent(DAL.MICROBIT_ID_BUTTON_B, DAL.MICROBIT_BUTTON_EVT_DOWN, () => press(1))
        control.inBackground(() => {
            for (;;) {
                frame()
                if (handlers.wantsFrames)
                    if (mode != Mode.Stopped) control.raiseEvent(events.SOURCE, events.FRAME)
                basic.pause(FRAME_MS)
            }
        })
    }

    export function stop(): void {
        if (mode == Mode.Stopped) return
        mode = Mode.Stopped
        const farewell = link.farewell()
        status.goBackToWaiting()
        status.mine = 0
        rules.useCourt(0)
        controls.reset()
        screen.release()
        sound.stop()
        for (const packet of farewell) radio.sendRawPacket(packet)
    }

    /** Also runs straight after a press or a packet, so that neither waits for the clock. */
    export function frame(): void {
        if (mode == Mode.Stopped) return
        if (isInFrame) return
        isInFrame = true
        const before = status.now
        status.now = control.millis()
        const elapsedMs = Math.min(status.now - before, LONGEST_FRAME_MS)

        handlers.update()
        controls.update()
        meetOpponent()

        if (status.eitherHas(status.HOLDS)) rules.hold()
        else {
            if (status.isMaster) rules.advance(elapsedMs)
            if (rules.phase < rules.Phase.Result) events.playedMs += elapsedMs
        }

        events.announce()
        if (handlers.running == 0) sound.update()
        else sound.stop()
        // In a rally the packet goes first, so that both boards draw at the same time.
        if (rules.phase != rules.Phase.Rally) screen.update()
        isInFrame = false
        tellOpponent()
        draw()
    }

    /** In the simulator the student's code runs while a packet is sent, and may have stopped us. */
    function draw(): void {
        if (mode != Mode.Stopped) screen.update()
    }

    function press(direction: number): void {
        if (mode != Mode.Stopped) controls.pressButton(direction)
        frame()
    }
}
