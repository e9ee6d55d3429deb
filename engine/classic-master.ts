/** Stands in for Pongo's player A: our rules, told in Pongo's messages. */
namespace __pong.classicMaster {
    /** Pongo never acknowledges, so each change goes out this often, a frame apart. */
    const COPIES = 3
    const REFRESH_MS = 200
    /** Where player B's paddle is until it says otherwise. */
    const MIDDLE = 2

    /** Messages to send, each as its kind and digit in one number. */
    let queue: number[]
    let toldChanges: number
    let toldMyScore: number
    let toldTheirScore: number
    let refreshAt: number
    let nextMessageAt: number

    export function begin(): void {
        queue = []
        toldChanges = rules.changes
        refreshAt = 0
        nextMessageAt = 0
        status.isMaster = true
        rules.placePaddles(rules.myPaddle, MIDDLE)
    }

    export function update(): void {
        // Pongo's B must be reset for a rematch, which puts its paddle back without a word.
        if (rules.phase == rules.Phase.Result) rules.placePaddles(rules.myPaddle, MIDDLE)
        if (status.has(status.READY)) {
            rules.startMatch(1)
            toldMyScore = 0
            toldTheirScore = 0
        }
    }

    /** One message a frame, because Pongo's queue holds three. */
    export function transmit(): void {
        if (toldChanges != rules.changes) tell(COPIES)
        else if (status.now > refreshAt && queue.length == 0) tell(1)
        if (queue.length == 0 || status.now < nextMessageAt) return

        nextMessageAt = status.now + 5
        const message = queue.shift() as number
        radio.sendRawPacket(classicProtocol.encode(message >> 4, message & 0b1111))
    }

    /** Replaces what has not gone out yet, which is out of date by now. */
    function tell(copies: number): void {
        toldChanges = rules.changes
        refreshAt = status.now + REFRESH_MS + randint(0, 50)
        queue = []
        for (let i = 0; i < copies; i++) {
            tellScores()
            if (rules.phase <= rules.Phase.Out) {
                add(classicProtocol.Kind.BallX, rules.ballColumn())
                add(classicProtocol.Kind.BallY, rules.ballRow)
            }
            add(classicProtocol.Kind.PaddleOfA, rules.myPaddle)
        }
        toldMyScore = rules.myScore
        toldTheirScore = rules.theirScore
    }

    /**
     * Each score message restarts B's jingle, so a point is told in one burst. The winning score ends
     * B's game, so it is repeated, but not into the rematch, where it would end a freshly reset B.
     */
    function tellScores(): void {
        if (rules.phase != rules.Phase.Score && rules.phase != rules.Phase.Result) return
        if (rules.myScore != toldMyScore || rules.myScore >= rules.winningScore)
            add(classicProtocol.Kind.ScoreOfA, rules.myScore)
        if (rules.theirScore != toldTheirScore || rules.theirScore >= rules.winningScore)
            add(classicProtocol.Kind.ScoreOfB, rules.theirScore)
    }

    function add(kind: classicProtocol.Kind, digit: number): void {
        queue.push((kind << 4) | digit)
    }
}
