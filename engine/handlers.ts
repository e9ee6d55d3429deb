/** Runs the student's event handlers, and makes room for them while they run. */
namespace __pong.handlers {
    const LONGEST_WAIT_MS = 10000
    /** Handlers for these never hold the game or take the LEDs. */
    const DURING_RALLY =
        (1 << PongEvent.Hit) | (1 << PongEvent.OpponentHit) | (1 << PongEvent.WallHit)

    /** A bit for each PongEvent whose handler is running. */
    export let running = 0
    export let wantsFrames = false

    let waitUntil = 0
    let handlers: (() => void)[]
    let frameHandler: () => void

    /** The bus is told once for each event, because every telling takes RAM until the board idles. */
    export function onEvent(event: PongEvent, handler: () => void): void {
        if (!handlers) handlers = []
        if (!handlers[event]) control.onEvent(events.SOURCE, event + 1, () => run(event))
        handlers[event] = handler
    }

    export function onFrame(handler: () => void): void {
        frameHandler = handler
        if (wantsFrames) return
        wantsFrames = true
        control.onEvent(events.SOURCE, events.FRAME, () => frameHandler(), EventFlags.DropIfBusy)
    }

    export function update(): void {
        if (status.now > waitUntil) running = 0
        status.set(status.BUSY, haveLeds())
    }

    export function haveLeds(): boolean {
        return (running & ~DURING_RALLY) != 0
    }

    function run(event: PongEvent): void {
        // Only the note is cut: if the handler ends at once, the next frame takes up the tune again.
        sound.ring(0)
        if (!haveLeds()) waitUntil = control.millis() + LONGEST_WAIT_MS
        running |= 1 << event
        handlers[event]()
        running &= ~(1 << event)
    }
}
