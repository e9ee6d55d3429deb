/** Hands each kind of opponent to the loop. */
namespace __pong.modes {
    /** Set once the radio game has been played. Classic passes packets on to it, without paying its flash. */
    let linkListener: (packet: Buffer) => void

    export function playComputer(level: PongLevel): void {
        if (loop.mode != loop.Mode.Stopped) return
        computer.level = level
        status.isMaster = true
        loop.start(loop.Mode.Computer, meetComputer, () => {})
    }

    export function playRadio(role: PongRole): void {
        if (loop.mode != loop.Mode.Stopped) return
        link.begin(role)
        linkListener = hearLink
        radio.onReceivedBuffer(linkListener)
        loop.start(loop.Mode.Radio, link.update, link.transmit)
    }

    export function playClassic(role: PongRole): void {
        if (loop.mode != loop.Mode.Stopped) return
        classic.begin(role)
        // The radio library claims the radio once, at its first handler. Let that be before we do.
        radio.onReceivedBuffer(linkListener)
        radio.onDataReceived(hearRawPackets)
        loop.start(loop.Mode.Classic, classic.update, classic.transmit)
    }

    function meetComputer(): void {
        settings.putInForce(settings.paddleWidth)
        if (status.has(status.READY)) rules.startMatch(rules.myScore > rules.theirScore ? 1 : 0)
        computer.playOpponent()
    }

    function hearLink(packet: Buffer): void {
        if (loop.mode != loop.Mode.Radio) return
        if (link.hear(packet)) {
            screen.refresh()
            screen.update()
            loop.frame()
        }
    }

    /** The radio cannot be handed back to its library, so after classic this serves the radio game too. */
    function hearRawPackets(): void {
        for (let raw = radio.readRawPacket(); raw; raw = radio.readRawPacket()) {
            if (loop.mode == loop.Mode.Classic) classic.hear(raw)
            else if (linkListener && raw[0] == radio.PACKET_TYPE_BUFFER) {
                radio.lastPacket = radio.RadioPacket.getPacket(raw)
                linkListener(radio.lastPacket.bufferPayload)
            }
        }
    }
}
