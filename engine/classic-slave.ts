/** Stands in for Pongo's player B: works out our state and events from what player A says. */
namespace __pong.classicSlave {
    /** Pongo's A speaks only when its ball moves, about once a second. */
    const DEAF_AFTER_MS = 4000
    const GIVE_UP_AFTER_MS = 15000
    const COPIES = 4
    const REFRESH_MS = 150
    const LONGEST_ROW_MS = 2000

    let heardAt: number
    let steppedAt: number
    let columnAtLastStep: number
    let scoreEndsAt: number
    let sentPaddle: number
    let copiesLeft: number
    let sendAt: number

    export function begin(): void {
        status.goBackToWaiting()
        sentPaddle = -1
        scoreEndsAt = 0
    }

    export function update(): void {
        if (rules.phase == rules.Phase.Rally) watchForSilence()
        else if (status.has(status.BUSY)) scoreEndsAt = status.now + rules.SERVE_MS
        else if (rules.phase < rules.Phase.Rematch && status.now > scoreEndsAt) moveOn()
    }

    /** Pongo's B sends its paddle once, but A takes a repeat without harm. */
    export function transmit(): void {
        if (rules.myPaddle != sentPaddle) copiesLeft = COPIES
        else if (status.now < sendAt) return
        sentPaddle = rules.myPaddle
        copiesLeft = Math.max(0, copiesLeft - 1)
        sendAt = status.now + (copiesLeft > 0 ? 5 : REFRESH_MS + randint(0, 50))
        radio.sendRawPacket(classicProtocol.encode(classicProtocol.Kind.PaddleOfB, sentPaddle))
    }

    export function hear(kind: classicProtocol.Kind, digit: number): void {
        heardAt = control.millis()
        setLinkLost(false)
        const turned = rules.COLUMNS - 1 - digit
        if (kind == classicProtocol.Kind.PaddleOfA) rules.placePaddles(rules.myPaddle, turned)
        else if (kind == classicProtocol.Kind.BallX) rules.ballX = turned * rules.TENTHS
        else if (kind == classicProtocol.Kind.BallY) hearRow(turned)
        else if (rules.phase < rules.Phase.Result)
            hearScore(kind == classicProtocol.Kind.ScoreOfB, digit)
    }

    /** A ball on the move is a match: Pongo's A waits for nobody. */
    function join(): void {
        const ballX = rules.ballX
        const ballRow = rules.ballRow
        rules.startMatch(1)
        rules.ballX = ballX
        rules.ballRow = ballRow
        rules.enter(rules.Phase.Rally, 0)
        columnAtLastStep = rules.ballColumn()
        steppedAt = heardAt
    }

    /** A sends the row after the column, so the ball has now made its whole step. */
    function hearRow(row: number): void {
        const rows = row - rules.ballRow
        rules.ballRow = row
        if (rules.phase >= rules.Phase.Rematch) join()
        else if (rows != 0) step(rows)
    }

    function step(rows: number): void {
        const column = rules.ballColumn()
        const rowMs = Math.clamp(1, LONGEST_ROW_MS, Math.idiv(heardAt - steppedAt, Math.abs(rows)))
        rules.speed = Math.idiv(rules.MS_PER_ROW_AT_SPEED_1, rowMs)
        rules.heading = rows > 0 ? 1 : -1
        rules.slope = Math.clamp(-1, 1, column - columnAtLastStep) * rules.TENTHS
        steppedAt = heardAt
        columnAtLastStep = column
        if (rules.phase != rules.Phase.Rally) return

        if (rules.slope != 0 && (column == 0 || column == rules.COLUMNS - 1)) rules.wallHits++
        const isOnMine = rules.ballRow == rules.NEAR_ROW && column == rules.myPaddle
        if (isOnMine || (rules.ballRow == 0 && column == rules.theirPaddle)) {
            rules.heading = -rules.heading
            rules.rally++
        }
    }

    function hearScore(isMine: boolean, score: number): void {
        const known = isMine ? rules.myScore : rules.theirScore
        if (score == known) return
        // Scores only fall when A has been reset.
        if (score < known) join()
        if (isMine) rules.myScore = score
        else rules.theirScore = score
        show(rules.Phase.Score, rules.SCORE_MS)
    }

    function show(phase: rules.Phase, forMs: number): void {
        rules.enter(phase, 0)
        scoreEndsAt = control.millis() + forMs
    }

    function moveOn(): void {
        if (rules.phase == rules.Phase.Result) show(rules.Phase.Rematch, 0)
        else if (rules.hasWinner()) show(rules.Phase.Result, rules.RESULT_MS)
        else {
            rules.rally = 0
            show(rules.Phase.Rally, 0)
        }
    }

    function watchForSilence(): void {
        const silentMs = status.now - heardAt
        if (silentMs > GIVE_UP_AFTER_MS) status.goBackToWaiting()
        else if (silentMs > DEAF_AFTER_MS && !awardLastPoint()) setLinkLost(true)
    }

    function setLinkLost(isLost: boolean): void {
        status.set(status.DEAF, isLost)
        events.announceLink(isLost)
    }

    /** Pongo's A tells its last point once, and falls silent. So a silence can be that point, with its message lost. */
    function awardLastPoint(): boolean {
        const isMine = rules.heading < 0
        const isOut = rules.ballRow == (isMine ? 0 : rules.NEAR_ROW)
        const isUntoldMiss = isOut && scoreEndsAt < heardAt
        const isMatchPoint = (isMine ? rules.myScore : rules.theirScore) == rules.winningScore - 1
        if (!isMatchPoint && !isUntoldMiss) return false
        hearScore(isMine, rules.winningScore)
        return true
    }
}
