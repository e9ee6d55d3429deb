/** Keeps two boards in step over the radio. docs/radio-protocol.md gives the reasons. */
namespace __pong.link {
    const DEAF_AFTER_MS = 1000
    const GIVE_UP_AFTER_MS = 15000
    /** How often a change is sent before it is left to the keep-alives. */
    const TRIES = 4
    // The gap between packets, in units of 7 to 14 ms. The jitter keeps two boards from colliding every time.
    const RETRY_GAP = 1
    const KEEP_ALIVE_GAP = 15
    const BEACON_GAP = 24
    const LONG_AGO = -1000

    /** How much this board wants to be master: 0 to 2. */
    let claim: number
    let sequence = 0
    let sentAt = 0
    let gapUnitMs = 0
    let triesLeft = 0
    let heardSequence = 0
    let heardAt: number
    let heardPhase: rules.Phase

    export function begin(role: PongRole): void {
        claim = role == PongRole.Master ? 2 : role == PongRole.Slave ? 0 : 1
        pairing.begin()
    }

    export function update(): void {
        if (status.has(status.PAIRED) == false) return pairing.update()

        const silentMs = status.now - heardAt
        if (silentMs > (rules.phase == rules.Phase.Waiting ? DEAF_AFTER_MS : GIVE_UP_AFTER_MS))
            return losePartner()
        status.set(status.DEAF, silentMs > DEAF_AFTER_MS)
        events.announceLink(status.eitherHas(status.DEAF))
        if (status.isMaster) lead()
    }

    /** Sends a change at once, again until it is heard, and otherwise now and then. */
    export function transmit(): void {
        let gap = BEACON_GAP
        if (status.has(status.PAIRED)) {
            if (sequence != rules.changes) {
                triesLeft = TRIES
                sentAt = LONG_AGO
            }
            gap = triesLeft > 0 ? RETRY_GAP : KEEP_ALIVE_GAP
        }
        if (status.now - sentAt < gap * gapUnitMs) return

        sequence = rules.changes
        sentAt = status.now
        gapUnitMs = randint(7, 14)
        if (triesLeft > 0) triesLeft--
        radio.sendRawPacket(describe())
    }

    /** Returns whether the packet brought news from the partner. */
    export function hear(packet: Buffer): boolean {
        if (protocol.isPong(packet) == false) return false
        const isPaired = status.has(status.PAIRED)
        const sender = protocol.idAt(packet, protocol.Byte.Sender)
        // Most packets in a classroom end here.
        if (isPaired) if (sender != pairing.partner) return false

        const addressee = protocol.idAt(packet, protocol.Byte.Addressee)
        if (packet[protocol.Byte.Version] != protocol.VERSION) {
            if (addressee == protocol.NOBODY) pairing.heardOtherVersion = true
            return false
        }
        if (isPaired) return hearPartner(packet, addressee)
        return hearStranger(packet, sender, addressee)
    }

    /** The packets to send on stopping: how the match stood, in case the partner missed its end, and goodbye. */
    export function farewell(): Buffer[] {
        if (!status.has(status.PAIRED)) return []
        const last = describe()
        pairing.partner = protocol.NOBODY
        const goodbye = describe()
        return [last, last, goodbye, goodbye]
    }

    function describe(): Buffer {
        return protocol.encode(
            pairing.me,
            pairing.partner,
            sequence,
            heardSequence,
            status.mine & protocol.FLAGS_MASK,
            claim,
        )
    }

    function lead(): void {
        settings.putInForce(settings.paddleWidth)
        rules.useCourt(settings.farRow)
        if (rules.phase == rules.Phase.Out) if (heardPhase != rules.Phase.Out) doubtMiss()
        if (rules.phase < rules.Phase.Rematch) return
        const agreed = status.READY | status.PAIRED
        if ((status.mine & status.theirs & agreed) == agreed) rules.startMatch(1)
    }

    /** A miss counts once the slave has seen it. If the link was failing, the ball is served again. */
    function doubtMiss(): void {
        if (status.eitherHas(status.DEAF)) rules.serve()
        else rules.hold()
    }

    function hearStranger(packet: Buffer, sender: number, addressee: number): boolean {
        if (sender == protocol.NOBODY) return false
        if (protocol.phaseOf(packet) != rules.Phase.Waiting) return false
        if (protocol.isValid(packet) == false) return false
        if (pairing.hear(sender, addressee, packet[protocol.Byte.Status]) == false) return false

        const theirClaim = packet[protocol.Byte.Player] >> 6
        status.isMaster = claim == theirClaim ? pairing.me > sender : claim > theirClaim
        status.mine &= ~status.HEARS_ONLY_OTHER_VERSION
        status.set(status.PAIRED, true)
        accept(packet)
        return true
    }

    function hearPartner(packet: Buffer, addressee: number): boolean {
        if (protocol.isValid(packet) == false) return false
        const ahead = (packet[protocol.Byte.Sequence] - heardSequence) & 0xff
        // After a silence the partner's count could be anywhere.
        if (ahead >= 0x80) if (status.has(status.DEAF) == false) return false

        if (addressee == pairing.me) accept(packet)
        else losePartner()
        if (ahead == 0) return false
        // Answer at once, so that the partner stops repeating itself.
        sentAt = LONG_AGO
        return true
    }

    function accept(packet: Buffer): void {
        heardAt = control.millis()
        heardSequence = packet[protocol.Byte.Sequence]
        const theirStatus = packet[protocol.Byte.Status]
        status.theirs = theirStatus & protocol.FLAGS_MASK
        if (theirStatus >> 5 == (sequence & protocol.COUNTER_MASK)) triesLeft = 0

        heardPhase = protocol.phaseOf(packet)
        if (status.isMaster == false) follow(packet)
        protocol.decodePaddle(packet)
    }

    /** Until the master starts a match, the last score stays readable. */
    function follow(packet: Buffer): void {
        if (heardPhase == rules.Phase.Waiting) return
        if (heardPhase < rules.Phase.Result)
            if (rules.phase >= rules.Phase.Result) rules.startMatch(1)
        protocol.decodeMatch(packet)
    }

    function losePartner(): void {
        if (rules.phase != rules.Phase.Waiting) events.announceLink(true)
        pairing.partner = protocol.NOBODY
        status.goBackToWaiting()
    }
}
