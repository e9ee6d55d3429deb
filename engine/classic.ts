/** Plays against Pongo, a MicroPython game, and settles which of its two players we stand in for. */
namespace __pong.classic {
    const LATELY_MS = 4000
    const ONE_LED = 1
    /** Where Pongo's paddle is until it says otherwise. */
    const MIDDLE = 2

    let role: PongRole
    let heardPlayerAAt: number

    export function begin(chosenRole: PongRole): void {
        role = chosenRole
        heardPlayerAAt = -LATELY_MS
        usePongosRules()
        rules.placePaddles(rules.myPaddle, MIDDLE)
        if (role == PongRole.Master) classicMaster.begin()
        else classicSlave.begin()
    }

    export function update(): void {
        usePongosRules()
        // Pongo is reset for a rematch, which puts its paddle back without a word.
        if (rules.phase == rules.Phase.Result) rules.placePaddles(rules.myPaddle, MIDDLE)
        if (!status.isMaster && mayLead()) classicMaster.begin()
        if (status.isMaster) classicMaster.update()
        else classicSlave.update()
    }

    export function transmit(): void {
        if (status.isMaster) classicMaster.transmit()
        else classicSlave.transmit()
    }

    export function hear(raw: Buffer): void {
        const kind = classicProtocol.kindOf(raw)
        if (kind == classicProtocol.Kind.Malformed) return
        const digit = classicProtocol.digitOf(raw)
        if (kind != classicProtocol.Kind.PaddleOfB) hearPlayerA(kind, digit)
        else rules.placePaddles(rules.myPaddle, rules.COLUMNS - 1 - digit)
        screen.refresh()
    }

    function usePongosRules(): void {
        settings.putInForce(ONE_LED)
        rules.winningScore = Math.min(rules.winningScore, classicProtocol.TOP_SCORE)
    }

    function mayLead(): boolean {
        if (role == PongRole.Slave) return false
        return status.has(status.READY) && status.now - heardPlayerAAt >= LATELY_MS
    }

    function hearPlayerA(kind: classicProtocol.Kind, digit: number): void {
        if (status.isMaster) {
            // Of two masters, one gives way. It is left to chance, or both would at once.
            if (randint(0, 3) > 0) return
            classicSlave.begin()
        }
        heardPlayerAAt = control.millis()
        classicSlave.hear(kind, digit)
    }
}
