/** Finds the board that this one is held next to. */
namespace __pong.pairing {
    /** "Lately" is this window and the one before. A waiting board is heard about five times in each. */
    const WINDOW_MS = 1200
    /** A desk mate is 11 dB or more above the next desk, and each reading can be 3 dB out. */
    const ABOUT_AS_STRONG_DB = 4
    const STRONGER_THAN_ANY_DB = 0
    const SILENCE_DB = -200

    export let me: number
    /** The board that our packets are addressed to: a proposal until status.PAIRED is set. */
    export let partner = protocol.NOBODY
    export let heardOtherVersion = false

    let strongest: number
    let strongestBefore: number
    let windowEndsAt: number

    /** No board counts as near until we have listened for a whole window. */
    export function begin(): void {
        const serial = control.deviceSerialNumber()
        me = Math.max(1, (serial + (serial >> 8)) & 0xffffff)
        strongest = strongestBefore = STRONGER_THAN_ANY_DB
        windowEndsAt = 0
    }

    /** Not called while paired, so the partner's strength still counts when a pairing comes apart. */
    export function update(): void {
        if (status.now < windowEndsAt) return
        windowEndsAt = status.now + WINDOW_MS
        status.set(
            status.HEARS_ONLY_OTHER_VERSION,
            strongest == SILENCE_DB ? heardOtherVersion : false,
        )
        heardOtherVersion = false
        strongestBefore = strongest
        strongest = SILENCE_DB
        // A proposal lapses, so that a board which does not answer cannot tie us up.
        partner = protocol.NOBODY
    }

    /** Takes in a waiting board's packet. Returns whether that board and this one have chosen each other. */
    export function hear(sender: number, addressee: number, flags: number): boolean {
        const signal = radio.lastPacket.signal
        strongest = Math.max(strongest, signal)

        if (sender == partner) partner = protocol.NOBODY
        else if (signal < Math.max(strongest, strongestBefore) - ABOUT_AS_STRONG_DB) return false
        if ((flags & status.mine & status.READY) == 0) return false

        if (addressee == me) partner = sender
        else if (addressee == protocol.NOBODY) if (partner == protocol.NOBODY) partner = sender
        return addressee == me
    }
}
