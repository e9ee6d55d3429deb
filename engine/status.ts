/** What each board is doing apart from the game itself, and the time of the current frame. */
namespace __pong.status {
    // The first five go out in every packet.
    export const READY = 1
    export const PAIRED = 2
    export const PAUSED = 4
    /** A student's handler has the LEDs. */
    export const BUSY = 8
    /** The partner has not been heard for a while. */
    export const DEAF = 16
    export const HEARS_ONLY_OTHER_VERSION = 32
    export const LINK_LOSS_ANNOUNCED = 64
    /** While either board has one of these, the game stands still. */
    export const HOLDS = PAUSED | BUSY | DEAF

    export let mine = 0
    export let theirs = 0
    export let isMaster = false
    /** In ms since the board was switched on. */
    export let now = 0

    export function set(flag: number, on: boolean): void {
        if ((on ? flag : 0) == (mine & flag)) return
        mine ^= flag
        rules.changes++
    }

    export function has(flag: number): boolean {
        return (mine & flag) != 0
    }

    export function eitherHas(anyOfFlags: number): boolean {
        return ((mine | theirs) & anyOfFlags) != 0
    }

    /** Ends the match with no result. Its score stays readable. */
    export function goBackToWaiting(): void {
        mine &= ~(PAIRED | DEAF | LINK_LOSS_ANNOUNCED)
        theirs = 0
        isMaster = false
        rules.enter(rules.Phase.Waiting, 0)
    }
}
